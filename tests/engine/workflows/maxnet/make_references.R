# Fits maxnet to records.csv and background.csv, and writes fits.csv and predictions.csv.
# Usage, in this folder:
#   micromamba create -y -p /tmp/r -c conda-forge r-maxnet && /tmp/r/bin/Rscript make_references.R
# The committed files are from maxnet 0.1.4, glmnet 5.0 and R 4.5.3.
library(maxnet)

read <- function(name) transform(read.csv(name), soil = factor(soil, levels = 1:5))
records <- read("records.csv")
background <- read("background.csv")
future <- read("future.csv")

# Records join the background where they are new. maxnet's own test for that compares row names.
added <- records[!do.call(paste, records) %in% do.call(paste, background), ]
data <- rbind(records, background, added)
present <- as.integer(seq_len(nrow(data)) <= nrow(records))

fits <- NULL
predictions <- list()
for (fc in c("L", "LQ", "H", "LQH", "LQHP", "LQHPT")) for (rm in c(1, 3)) {
  # As shipped, glmnet stops short of the optimum.
  model <- maxnet(present, data, maxnet.formula(present, data, classes = tolower(fc)),
                  regmult = rm, addsamplestobackground = FALSE, thresh = 1e-13, maxit = 1e8)
  at_records <- c(predict(model, records, type = "exponential"))
  at_background <- c(predict(model, background, type = "exponential"))
  settings <- sprintf("fc.%s_rm.%d", fc, rm)
  fits <- rbind(fits, data.frame(
    settings, ncoef = length(model$betas), entropy = round(model$entropy, 6),
    log_lik = round(sum(log(at_records)), 4),
    auc_train = round(mean((sign(outer(at_records, at_background, "-")) + 1) / 2), 6)
  ))
  places <- rbind(background[1:100, ], future)
  predictions[[settings]] <- round(c(predict(model, places, type = "cloglog", clamp = TRUE)), 5)
}
write.csv(fits, "fits.csv", row.names = FALSE, quote = FALSE)
write.csv(data.frame(predictions), "predictions.csv", row.names = FALSE, quote = FALSE)
