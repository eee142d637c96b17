# Prints the seconds that one maxnet fit takes.
# Usage: Rscript maxnet.R TABLE CLASSES MULTIPLIER [CATEGORICAL_COLUMN...]
arguments <- commandArgs(trailingOnly = TRUE)
suppressMessages({ library(maxnet); library(glmnet) })
rows <- read.csv(arguments[1], header = FALSE)
present <- rows[[1]]
values <- rows[-1]
for (column in as.integer(arguments[-(1:3)])) values[[column]] <- factor(values[[column]])
seconds <- system.time(
  maxnet(present, values, maxnet.formula(present, values, classes = arguments[2]),
         regmult = as.numeric(arguments[3]))
)
cat(seconds[["elapsed"]])
