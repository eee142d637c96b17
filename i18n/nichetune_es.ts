<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <extra-note>Model-translated; not checked by a native speaker.</extra-note>
  <context>
    <name>NicheTune</name>
    <message>
      <source>From a download to a tuned map</source>
      <translation>De una descarga a un mapa calibrado</translation>
    </message>
    <message>
      <source>Imports a GBIF download, draws a study area around the records, aligns the predictors to it, and tunes a model.
Use it for a first model of a species, straight from downloaded files.</source>
      <translation>Importa una descarga de GBIF, traza un área de estudio alrededor de los registros, alinea los predictores con ella y calibra un modelo.
Úselo para obtener un primer modelo de una especie directamente de los archivos descargados.</translation>
    </message>
    <message>
      <source>Compare block and checkerboard folds</source>
      <translation>Comparar pliegues en bloques y en tablero de ajedrez</translation>
    </message>
    <message>
      <source>Tunes the same species with block folds and with checkerboard folds.
Use it to see how much of a model's skill survives transfer: blocks test on new conditions, and a checkerboard on familiar ones.</source>
      <translation>Calibra la misma especie con pliegues en bloques y con pliegues en tablero de ajedrez.
Úselo para ver cuánto del desempeño de un modelo se conserva al transferirlo: los bloques lo prueban en condiciones nuevas, y el tablero, en condiciones conocidas.</translation>
    </message>
    <message>
      <source>Range change under a future scenario</source>
      <translation>Cambio de distribución en un escenario futuro</translation>
    </message>
    <message>
      <source>Tunes a model, projects it to a scenario, maps where conditions are novel, and compares the range now with the range then.
Use it for a climate change study. Distrust changes where the novelty map is negative. Categorical predictors are taken to stay as they are. The study area limits the tuning, and the whole of the rasters is projected.</source>
      <translation>Calibra un modelo, lo proyecta a un escenario, cartografía dónde las condiciones son novedosas y compara la distribución actual con la futura.
Úselo para un estudio de cambio climático. Desconfíe de los cambios donde el mapa de novedad sea negativo. Se supone que los predictores categóricos no cambian. El área de estudio limita la calibración, y se proyectan los rásteres completos.</translation>
    </message>
    <message>
      <source>Future predictor rasters</source>
      <translation>Rásteres de predictores futuros</translation>
    </message>
    <message>
      <source>The same predictors under the scenario. They are matched by name.</source>
      <translation>Los mismos predictores en el escenario. Se emparejan por nombre.</translation>
    </message>
    <message>
      <source>Predictors that do not change</source>
      <translation>Predictores que no cambian</translation>
    </message>
    <message>
      <source>Continuous predictors, such as elevation, that serve both now and in the future.</source>
      <translation>Predictores continuos, como la elevación, que sirven tanto para el presente como para el futuro.</translation>
    </message>
    <message>
      <source>Area to project</source>
      <translation>Área que proyectar</translation>
    </message>
    <message>
      <source>By default the whole of today's rasters, not the model's study area.</source>
      <translation>De forma predeterminada, los rásteres actuales completos, y no el área de estudio del modelo.</translation>
    </message>
    <message>
      <source>Occurrences</source>
      <translation>Ocurrencias</translation>
    </message>
    <message>
      <source>Block folds</source>
      <translation>Pliegues en bloques</translation>
    </message>
    <message>
      <source>Checkerboard folds</source>
      <translation>Pliegues en tablero de ajedrez</translation>
    </message>
    <message>
      <source>Range change</source>
      <translation>Cambio de distribución</translation>
    </message>
    <message>
      <source>Novelty (MESS)</source>
      <translation>Novedad (MESS)</translation>
    </message>
    <message>
      <source>Future suitability</source>
      <translation>Idoneidad futura</translation>
    </message>
    <message>
      <source>Suitability</source>
      <translation>Idoneidad</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Resultados</translation>
    </message>
    <message>
      <source>Results with block folds</source>
      <translation>Resultados con pliegues en bloques</translation>
    </message>
    <message>
      <source>Results with checkerboard folds</source>
      <translation>Resultados con pliegues en tablero de ajedrez</translation>
    </message>
    <message>
      <source>Areas of range change</source>
      <translation>Áreas del cambio de distribución</translation>
    </message>
    <message>
      <source>Model file</source>
      <translation>Archivo de modelo</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <source>{name} is missing, or its value cannot be used.</source>
      <translation>Falta {name}, o su valor no se puede usar.</translation>
    </message>
    <message>
      <source>Chains</source>
      <translation>Flujos de trabajo</translation>
    </message>
    <message>
      <source>workflow,model,chain</source>
      <translation>flujo,modelo,cadena</translation>
    </message>
    <message>
      <source>To change it, open {path} in the modeler.</source>
      <translation>Para modificarlo, abra {path} en el diseñador de modelos.</translation>
    </message>
    <message>
      <source>NicheTune candidates</source>
      <translation>Candidatos de NicheTune</translation>
    </message>
    <message>
      <source>Select this candidate</source>
      <translation>Seleccionar este candidato</translation>
    </message>
    <message>
      <source>Save its map…</source>
      <translation>Guardar su mapa…</translation>
    </message>
    <message>
      <source>Saves a new model file beside this one, which later steps use.</source>
      <translation>Guarda junto a este un nuevo archivo de modelo, que usarán los pasos posteriores.</translation>
    </message>
    <message>
      <source>Predictors</source>
      <translation>Predictores</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <source>Choose a model file, or tune a model.</source>
      <translation>Elija un archivo de modelo o calibre un modelo.</translation>
    </message>
    <message>
      <source>For a map, tick the model's predictors.</source>
      <translation>Para ver un mapa, marque los predictores del modelo.</translation>
    </message>
    <message>
      <source>{name} (preview)</source>
      <translation>{name} (vista previa)</translation>
    </message>
    <message>
      <source>{star} is selected, {square} the default.</source>
      <translation>{star} es el seleccionado; {square}, el predeterminado.</translation>
    </message>
    <message>
      <source>A pixel shows one cell in {step} × {step}.</source>
      <translation>Un píxel muestra una de cada {step} × {step} celdas.</translation>
    </message>
    <message>
      <source>New model file</source>
      <translation>Nuevo archivo de modelo</translation>
    </message>
    <message>
      <source>Saved as {name}, which dialogs now offer.</source>
      <translation>Se guardó como {name}, que los diálogos ofrecen ahora.</translation>
    </message>
    <message>
      <source>Candidates</source>
      <translation>Candidatos</translation>
    </message>
    <message>
      <source>Show candidates</source>
      <translation>Mostrar candidatos</translation>
    </message>
    <message>
      <source>The model is ready.</source>
      <translation>El modelo está listo.</translation>
    </message>
    <message>
      <source>Suitability from 0 to 1. Grey is the selected candidate.</source>
      <translation>Idoneidad de 0 a 1. En gris, el candidato seleccionado.</translation>
    </message>
    <message>
      <source>Tick the predictors</source>
      <translation>Marque los predictores</translation>
    </message>
    <message>
      <source>Candidate</source>
      <translation>Candidato</translation>
    </message>
    <message>
      <source>{error} The log of messages has the details.</source>
      <translation>{error} Los detalles están en el registro de mensajes.</translation>
    </message>
    <message>
      <source>Bootstrap a model</source>
      <translation>Aplicar bootstrap a un modelo</translation>
    </message>
    <message>
      <source>uncertainty,replicates,confidence interval,standard deviation,resample</source>
      <translation>incertidumbre,réplicas,intervalo de confianza,desviación estándar,remuestreo</translation>
    </message>
    <message>
      <source>Refits the selected settings to records drawn with replacement, and saves the replicates in a new model file.
Use it to learn how much a result owes to the sample. With that file, predictions get a standard deviation and a 95% interval, response curves get bands, and areas get intervals. The model's own map stays the same.
The intervals leave out biased sampling, missing predictors and the choice of settings, so the truth lies outside them more often than one time in twenty.</source>
      <translation>Reajusta la configuración seleccionada a registros extraídos con reemplazo, y guarda las réplicas en un nuevo archivo de modelo.
Úselo para saber cuánto depende un resultado de la muestra. Con ese archivo, las predicciones reciben una desviación estándar y un intervalo del 95%; las curvas de respuesta, bandas; y las áreas, intervalos. El mapa del propio modelo no cambia.
Los intervalos no recogen el sesgo de muestreo, los predictores omitidos ni la elección de la configuración, así que el valor verdadero queda fuera de ellos más de una vez de cada veinte.</translation>
    </message>
    <message>
      <source>Number of replicates</source>
      <translation>Número de réplicas</translation>
    </message>
    <message>
      <source>More give steadier limits, and each adds the time of one map to an interval.</source>
      <translation>Con más, los límites son más estables, y cada una añade a un intervalo el tiempo de un mapa.</translation>
    </message>
    <message>
      <source>The same model, with the replicates.</source>
      <translation>El mismo modelo, con las réplicas.</translation>
    </message>
    <message>
      <source>Compare two niches</source>
      <translation>Comparar dos nichos</translation>
    </message>
    <message>
      <source>ecospat,overlap,invasive,niche shift,identity,equivalency,similarity,pca</source>
      <translation>ecospat,superposición,invasora,cambio de nicho,identidad,equivalencia,similitud,pca,acp</translation>
    </message>
    <message>
      <source>Compares two species, or a native and an invaded range, in environmental space: overlap (D and I), expansion, stability and unfilling.
Use it when you have records and at least two continuous predictors. It needs no model, and the regions may lie far apart. Give the native range first, and each range a study area that holds the conditions it could have reached.
A small p in the identity test means that the niches differ. A small p in the similarity test means that they are more alike than by chance. Both can be true.</source>
      <translation>Compara dos especies, o una distribución nativa y una invadida, en el espacio ambiental: superposición (D e I), expansión, estabilidad y nicho sin ocupar.
Úselo cuando disponga de registros y de al menos dos predictores continuos. No necesita modelo, y las regiones pueden estar muy alejadas. Indique primero la distribución nativa y, para cada distribución, un área de estudio que contenga las condiciones que podría haber alcanzado.
Un valor p pequeño en la prueba de identidad significa que los nichos difieren. En la prueba de similitud significa que se parecen más de lo esperable por azar. Ambas cosas pueden ser ciertas.</translation>
    </message>
    <message>
      <source>Second occurrences</source>
      <translation>Segundas ocurrencias</translation>
    </message>
    <message>
      <source>The other species or the invaded range. By default, in the first table.</source>
      <translation>La otra especie o la distribución invadida. De forma predeterminada, en la primera tabla.</translation>
    </message>
    <message>
      <source>Second species</source>
      <translation>Segunda especie</translation>
    </message>
    <message>
      <source>Its name. If both niches are in the first table, by default the same.</source>
      <translation>Su nombre. Si ambos nichos están en la primera tabla, el mismo de forma predeterminada.</translation>
    </message>
    <message>
      <source>Second predictor rasters</source>
      <translation>Segundos rásteres de predictores</translation>
    </message>
    <message>
      <source>The same predictors in the same units, on any grid; they are matched by name or bioclim number. By default, the first rasters.</source>
      <translation>Los mismos predictores en las mismas unidades, en cualquier cuadrícula; se emparejan por nombre o por número bioclimático. De forma predeterminada, los primeros rásteres.</translation>
    </message>
    <message>
      <source>Second study area</source>
      <translation>Segunda área de estudio</translation>
    </message>
    <message>
      <source>By default, the first study area on the first rasters, or all of the second.</source>
      <translation>De forma predeterminada, la primera área de estudio en los primeros rásteres, o los segundos completos.</translation>
    </message>
    <message>
      <source>Allow for the available conditions</source>
      <translation>Tener en cuenta las condiciones disponibles</translation>
    </message>
    <message>
      <source>D, I and the identity test compare preferences: the density of records divided by that of the background. Without it, they compare the conditions that are occupied, which differ wherever the regions do.</source>
      <translation>D, I y la prueba de identidad comparan preferencias: la densidad de los registros dividida por la del fondo. Sin esta opción, comparan las condiciones ocupadas, que difieren siempre que difieren las regiones.</translation>
    </message>
    <message>
      <source>Iterations of each test</source>
      <translation>Iteraciones de cada prueba</translation>
    </message>
    <message>
      <source>With 999, the smallest possible p-value is 0.001.</source>
      <translation>Con 999, el menor valor p posible es 0.001.</translation>
    </message>
    <message>
      <source>Which predictor is which</source>
      <translation>Correspondencia de predictores</translation>
    </message>
    <message>
      <source>Pairs of a first and a second raster's name, for those that do not match by themselves: temperature=tas, rain=invaded.tif:2 (its second band).</source>
      <translation>Pares de nombres de un primer y un segundo ráster, para los que no se emparejan solos: temperature=tas, rain=invaded.tif:2 (su segunda banda).</translation>
    </message>
    <message>
      <source>Accept values that look like other units</source>
      <translation>Aceptar valores que parezcan estar en otras unidades</translation>
    </message>
    <message>
      <source>Go on when the second rasters seem to be in other units than the first.</source>
      <translation>Continuar cuando los segundos rásteres parezcan estar en otras unidades que los primeros.</translation>
    </message>
    <message>
      <source>Niche comparison</source>
      <translation>Comparación de nichos</translation>
    </message>
    <message>
      <source>A row for each test and measure, with its alternative and p-value.</source>
      <translation>Una fila por prueba y medida, con su hipótesis alternativa y su valor p.</translation>
    </message>
    <message>
      <source>A page with the niche plot, the null distributions and a methods paragraph.</source>
      <translation>Una página con el gráfico de los nichos, las distribuciones nulas y un párrafo de métodos.</translation>
    </message>
    <message>
      <source>Expansion</source>
      <translation>Expansión</translation>
    </message>
    <message>
      <source>Stability</source>
      <translation>Estabilidad</translation>
    </message>
    <message>
      <source>Unfilling</source>
      <translation>Nicho sin ocupar</translation>
    </message>
    <message>
      <source>Evaluate with independent records</source>
      <translation>Evaluar con registros independientes</translation>
    </message>
    <message>
      <source>validation,test,auc,boyce,tss,omission,binomial,partial roc,absences</source>
      <translation>validación,prueba,auc,boyce,tss,omisión,binomial,roc parcial,ausencias</translation>
    </message>
    <message>
      <source>Scores a model on records that played no part in fitting or selecting it.
Use it when you have a second survey, or records from another region or time. Presences give AUC, the Boyce index, omission rates with a binomial test, and a partial ROC. Absences add the true skill statistic and the correlation.
Without predictor rasters, the values come from the points' own fields. Sites where a training record lies are left out, since they would inflate the scores.</source>
      <translation>Evalúa un modelo con registros que no intervinieron en su ajuste ni en su selección.
Úselo cuando disponga de un segundo muestreo o de registros de otra región o época. Las presencias dan el AUC, el índice de Boyce, las tasas de omisión con una prueba binomial y una ROC parcial. Las ausencias añaden el estadístico TSS y la correlación.
Sin rásteres de predictores, los valores se toman de los campos de los propios puntos. Se excluyen los sitios donde hay un registro de entrenamiento, pues inflarían las puntuaciones.</translation>
    </message>
    <message>
      <source>The independent records, as a point layer or table. Rows that its presence field marks as absent count as absences.</source>
      <translation>Los registros independientes, como capa de puntos o tabla. Las filas que su campo de presencia marque como ausentes cuentan como ausencias.</translation>
    </message>
    <message>
      <source>Absences</source>
      <translation>Ausencias</translation>
    </message>
    <message>
      <source>Surveyed places where the species was not found.</source>
      <translation>Lugares muestreados donde no se encontró la especie.</translation>
    </message>
    <message>
      <source>Evaluation</source>
      <translation>Evaluación</translation>
    </message>
    <message>
      <source>One row of metrics.</source>
      <translation>Una fila de métricas.</translation>
    </message>
    <message>
      <source>Predictions at the sites</source>
      <translation>Predicciones en los sitios</translation>
    </message>
    <message>
      <source>The sites that were used, with what was observed and the prediction.</source>
      <translation>Los sitios que se usaron, con lo observado y la predicción.</translation>
    </message>
    <message>
      <source>Test sites</source>
      <translation>Sitios de prueba</translation>
    </message>
    <message>
      <source>Keep sites where a training record lies</source>
      <translation>Conservar los sitios donde hay un registro de entrenamiento</translation>
    </message>
    <message>
      <source>For a later survey of the same places. Otherwise these are not independent.</source>
      <translation>Para un muestreo posterior de los mismos lugares. En otro caso, no son independientes.</translation>
    </message>
    <message>
      <source>Further threshold (suitability, 0 to 1)</source>
      <translation>Umbral adicional (idoneidad, de 0 a 1)</translation>
    </message>
    <message>
      <source>Tested beside the minimum and the tenth percentile of the training records.</source>
      <translation>Se prueba junto con el mínimo y el percentil 10 de los registros de entrenamiento.</translation>
    </message>
    <message>
      <source>Omission that the partial ROC tolerates (%)</source>
      <translation>Omisión que tolera la ROC parcial (%)</translation>
    </message>
    <message>
      <source>The share of records that may be in error, called E by Peterson and others.</source>
      <translation>La proporción de registros que pueden ser erróneos, llamada E por Peterson y colaboradores.</translation>
    </message>
    <message>
      <source>Predictor importance and response curves</source>
      <translation>Importancia de los predictores y curvas de respuesta</translation>
    </message>
    <message>
      <source>permutation,jackknife,variable contribution,partial dependence,gain,clamping</source>
      <translation>permutación,jackknife,contribución de variables,dependencia parcial,ganancia,clamping</translation>
    </message>
    <message>
      <source>Measures how much a model relies on each predictor, and draws how suitability responds to it.
Use it to see whether the model makes ecological sense, and how it would extrapolate before you project it. It needs only the model file.
Permutation importance is the drop in training AUC when a predictor is shuffled. Correlated predictors share theirs by chance, so also compare the refits with each predictor alone and left out.</source>
      <translation>Mide cuánto depende un modelo de cada predictor y dibuja cómo responde a él la idoneidad.
Úselo para ver si el modelo tiene sentido ecológico y cómo extrapolaría, antes de proyectarlo. Solo necesita el archivo de modelo.
La importancia por permutación es la caída del AUC de entrenamiento al permutar un predictor. Los predictores correlacionados se la reparten al azar, así que compare también los reajustes con cada predictor solo y sin él.</translation>
    </message>
    <message>
      <source>Refit with each predictor alone and left out</source>
      <translation>Reajustar con cada predictor solo y sin él</translation>
    </message>
    <message>
      <source>Maxent's jackknife of predictors. It takes two fits a predictor.</source>
      <translation>El jackknife de predictores de Maxent. Requiere dos ajustes por predictor.</translation>
    </message>
    <message>
      <source>Cross-validate the refits</source>
      <translation>Aplicar validación cruzada a los reajustes</translation>
    </message>
    <message>
      <source>Also score each refit on the model's folds, which takes a fit a fold.</source>
      <translation>Evaluar también cada reajuste en los pliegues del modelo, lo que requiere un ajuste por pliegue.</translation>
    </message>
    <message>
      <source>Importance</source>
      <translation>Importancia</translation>
    </message>
    <message>
      <source>A row a predictor, the most important first.</source>
      <translation>Una fila por predictor, empezando por el más importante.</translation>
    </message>
    <message>
      <source>Response curves</source>
      <translation>Curvas de respuesta</translation>
    </message>
    <message>
      <source>The points of every curve, clamped and not, to plot in your own way.</source>
      <translation>Los puntos de cada curva, con y sin clamping, para que los represente a su manera.</translation>
    </message>
    <message>
      <source>A page with the figures of importance and the response curves.</source>
      <translation>Una página con las figuras de importancia y las curvas de respuesta.</translation>
    </message>
    <message>
      <source>Measure niche overlap</source>
      <translation>Medir la superposición de nichos</translation>
    </message>
    <message>
      <source>schoener,warren,levins,breadth,similarity,relative rank,enmtools,compare</source>
      <translation>schoener,warren,levins,amplitud,similitud,rango relativo,enmtools,comparar,solapamiento</translation>
    </message>
    <message>
      <source>Measures how alike suitability surfaces are: Schoener's D, Warren's I and the agreement of ranks (RR) for every pair, and Levins' breadth of each.
Use it with suitability rasters to compare species or times, or with a model file and its predictors to see how much the choice of settings changes the map.
All run from 0 to 1. D, I and breadth depend on the scale: candidates are compared on raw output, and rasters as they are.</source>
      <translation>Mide cuánto se parecen las superficies de idoneidad: la D de Schoener, la I de Warren y la concordancia de rangos (RR) de cada par, y la amplitud de Levins de cada una.
Úselo con rásteres de idoneidad para comparar especies o épocas, o con un archivo de modelo y sus predictores para ver cuánto cambia el mapa según la configuración elegida.
Todas las medidas van de 0 a 1. D, I y la amplitud dependen de la escala: los candidatos se comparan con la salida bruta, y los rásteres, tal como están.</translation>
    </message>
    <message>
      <source>Suitability rasters</source>
      <translation>Rásteres de idoneidad</translation>
    </message>
    <message>
      <source>Maps on one grid and one scale. Every band is a surface.</source>
      <translation>Mapas con la misma cuadrícula y la misma escala. Cada banda es una superficie.</translation>
    </message>
    <message>
      <source>Or a model file</source>
      <translation>O un archivo de modelo</translation>
    </message>
    <message>
      <source>Its candidates are compared, on the predictors or else on its background.</source>
      <translation>Se comparan sus candidatos, sobre los predictores o, en su defecto, sobre su fondo.</translation>
    </message>
    <message>
      <source>Compute RR</source>
      <translation>Calcular RR</translation>
    </message>
    <message>
      <source>With many surfaces, the agreement of ranks takes most of the time.</source>
      <translation>Con muchas superficies, la concordancia de rangos consume la mayor parte del tiempo.</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>Superposición</translation>
    </message>
    <message>
      <source>A row for each pair, with D, I and RR.</source>
      <translation>Una fila por par, con D, I y RR.</translation>
    </message>
    <message>
      <source>Breadth</source>
      <translation>Amplitud</translation>
    </message>
    <message>
      <source>A row a surface, with Levins' breadth.</source>
      <translation>Una fila por superficie, con la amplitud de Levins.</translation>
    </message>
    <message>
      <source>Give either suitability rasters (INPUTS), or a MODEL and its PREDICTORS.</source>
      <translation>Indique rásteres de idoneidad (INPUTS), o bien un MODEL y sus PREDICTORS.</translation>
    </message>
    <message>
      <source>Niche overlap</source>
      <translation>Superposición de nichos</translation>
    </message>
    <message>
      <source>Niche breadth</source>
      <translation>Amplitud de nicho</translation>
    </message>
    <message>
      <source>Test against null models</source>
      <translation>Contrastar con modelos nulos</translation>
    </message>
    <message>
      <source>enmnulls,significance,p-value,effect size,randomisation,chance</source>
      <translation>enmnulls,significación,valor p,tamaño del efecto,aleatorización,azar</translation>
    </message>
    <message>
      <source>Tests whether a model does better than models fitted to random points.
Use it before you call an AUC or omission rate good: what chance gives depends on the predictors, the folds and the number of records. Each null model has the same settings and folds, and is scored on the real withheld records, as in ENMeval.
Report p_value, and z as the effect size. A candidate that was selected for its validation scores has a head start that the test does not allow for.</source>
      <translation>Prueba si un modelo supera a modelos ajustados a puntos aleatorios.
Úselo antes de dar por bueno un AUC o una tasa de omisión: lo que se obtiene por azar depende de los predictores, los pliegues y el número de registros. Cada modelo nulo tiene la misma configuración y los mismos pliegues, y se evalúa con los registros reales reservados, como en ENMeval.
Presente p_value, y z como tamaño del efecto. Un candidato seleccionado por sus puntuaciones de validación parte con una ventaja que la prueba no tiene en cuenta.</translation>
    </message>
    <message>
      <source>Number of null models</source>
      <translation>Número de modelos nulos</translation>
    </message>
    <message>
      <source>With 100, the smallest possible p-value is about 0.01; with 1000, 0.001.</source>
      <translation>Con 100, el menor valor p posible es de cerca de 0.01; con 1000, de 0.001.</translation>
    </message>
    <message>
      <source>Null test</source>
      <translation>Prueba de modelos nulos</translation>
    </message>
    <message>
      <source>A row a metric, with its effect size and p-value.</source>
      <translation>Una fila por métrica, con su tamaño del efecto y su valor p.</translation>
    </message>
    <message>
      <source>Null distribution</source>
      <translation>Distribución nula</translation>
    </message>
    <message>
      <source>A row for each null model, with its metrics.</source>
      <translation>Una fila por modelo nulo, con sus métricas.</translation>
    </message>
    <message>
      <source>Histograms</source>
      <translation>Histogramas</translation>
    </message>
    <message>
      <source>Each metric's null distribution, with the real model marked.</source>
      <translation>La distribución nula de cada métrica, con el modelo real señalado.</translation>
    </message>
    <message>
      <source>Report on a model</source>
      <translation>Generar el informe de un modelo</translation>
    </message>
    <message>
      <source>html,figures,methods,odmap,paper,tuning plot,citations</source>
      <translation>html,figuras,métodos,odmap,artículo,gráfico de calibración,citas</translation>
    </message>
    <message>
      <source>Writes one HTML page on a tuned model: what was selected and why, with figures, cautions and a methods text that covers the whole study.
Use it to judge a run, to send it to a colleague, or to start a paper. The page works offline and prints well, and it ends with the command that repeats the run.
Give the predictor rasters to add maps of the selected and the default settings, and the results of a test, null models or scenarios to add those.</source>
      <translation>Escribe una página HTML sobre un modelo calibrado: qué se seleccionó y por qué, con figuras, advertencias y un texto de métodos que abarca todo el estudio.
Úselo para valorar una ejecución, enviarla a un colega o empezar un artículo. La página funciona sin conexión, se imprime bien y termina con el comando que repite la ejecución.
Indique los rásteres de predictores para añadir mapas de la configuración seleccionada y de la predeterminada, y los resultados de una prueba, de modelos nulos o de escenarios para añadirlos también.</translation>
    </message>
    <message>
      <source>Results of an independent test</source>
      <translation>Resultados de una prueba independiente</translation>
    </message>
    <message>
      <source>The metrics that nichetune:evaluate gave for this model.</source>
      <translation>Las métricas que nichetune:evaluate dio para este modelo.</translation>
    </message>
    <message>
      <source>Results of a null test</source>
      <translation>Resultados de una prueba de modelos nulos</translation>
    </message>
    <message>
      <source>The summary that nichetune:nullmodels gave for this model.</source>
      <translation>El resumen que nichetune:nullmodels dio para este modelo.</translation>
    </message>
    <message>
      <source>Summary of scenarios</source>
      <translation>Resumen de los escenarios</translation>
    </message>
    <message>
      <source>The summary of this model's scenarios. It may hold other species too.</source>
      <translation>El resumen de los escenarios de este modelo. Puede contener también otras especies.</translation>
    </message>
    <message>
      <source>Keep the records out of the report</source>
      <translation>Excluir los registros del informe</translation>
    </message>
    <message>
      <source>For sensitive species: no record or study area is drawn, and importance, which needs the records, is left out.</source>
      <translation>Para especies sensibles: no se dibuja ningún registro ni el área de estudio, y se omite la importancia, que necesita los registros.</translation>
    </message>
    <message>
      <source>The page, with its figures inside it.</source>
      <translation>La página, con sus figuras incrustadas.</translation>
    </message>
    <message>
      <source>ODMAP fields</source>
      <translation>Campos de ODMAP</translation>
    </message>
    <message>
      <source>The fields of the ODMAP protocol that the run knows, to upload to its web app.</source>
      <translation>Los campos del protocolo ODMAP que se conocen por la ejecución, para cargarlos en su aplicación web.</translation>
    </message>
    <message>
      <source>CSV files</source>
      <translation>Archivos CSV</translation>
    </message>
    <message>
      <source>{name} is needed.</source>
      <translation>Se necesita {name}.</translation>
    </message>
    <message>
      <source>Export a Maxent lambdas file</source>
      <translation>Exportar un archivo lambdas de Maxent</translation>
    </message>
    <message>
      <source>maxent.jar,java,rmaxent,coefficients,convert,write</source>
      <translation>maxent.jar,java,rmaxent,coeficientes,convertir,escribir</translation>
    </message>
    <message>
      <source>Writes a candidate as a lambdas file, which Maxent's Java program can project.
Use it to hand a model to someone who works with that program, or to publish its coefficients. With clamping on, both programs give the same map.
The file holds no records. It cannot give cumulative output.</source>
      <translation>Escribe un candidato como archivo lambdas, que el programa Java de Maxent puede proyectar.
Úselo para entregar un modelo a quien trabaje con ese programa o para publicar sus coeficientes. Con el clamping activado, ambos programas dan el mismo mapa.
El archivo no contiene registros. No permite obtener la salida acumulativa.</translation>
    </message>
    <message>
      <source>Lambdas file</source>
      <translation>Archivo lambdas</translation>
    </message>
    <message>
      <source>The candidate's features and coefficients, as text.</source>
      <translation>Las funciones y los coeficientes del candidato, como texto.</translation>
    </message>
    <message>
      <source>Import a Maxent lambdas file</source>
      <translation>Importar un archivo lambdas de Maxent</translation>
    </message>
    <message>
      <source>maxent.jar,java,dismo,coefficients,convert,read</source>
      <translation>maxent.jar,java,dismo,coeficientes,convertir,leer</translation>
    </message>
    <message>
      <source>Turns a model made by Maxent's Java program into a model file.
Use it to map a published or earlier model on new rasters, or to test it against independent records. It predicts here as it does there.
A lambdas file holds no training samples, so steps that need them refuse the model: cumulative output, thresholds from training records, null models and importance.</source>
      <translation>Convierte un modelo creado con el programa Java de Maxent en un archivo de modelo.
Úselo para cartografiar un modelo publicado o anterior sobre rásteres nuevos, o para probarlo con registros independientes. Predice aquí igual que allí.
Un archivo lambdas no contiene muestras de entrenamiento, por lo que los pasos que las necesitan rechazan el modelo: salida acumulativa, umbrales basados en registros de entrenamiento, modelos nulos e importancia.</translation>
    </message>
    <message>
      <source>The species' .lambdas file, from Maxent's output folder.</source>
      <translation>El archivo .lambdas de la especie, de la carpeta de salida de Maxent.</translation>
    </message>
    <message>
      <source>Species</source>
      <translation>Especie</translation>
    </message>
    <message>
      <source>The name for layers and tables. By default, the file's name.</source>
      <translation>El nombre para las capas y tablas. Por defecto, el nombre del archivo.</translation>
    </message>
    <message>
      <source>The model, for later steps.</source>
      <translation>El modelo, para los pasos posteriores.</translation>
    </message>
    <message>
      <source>Partition into blocks</source>
      <translation>Particionar en bloques</translation>
    </message>
    <message>
      <source>folds,cross-validation,spatial,enmeval,transfer</source>
      <translation>pliegues,validación cruzada,espacial,enmeval,transferencia</translation>
    </message>
    <message>
      <source>Splits the records into four spatial blocks of equal size, and shows them on the map.
Use it when the model will be transferred to other places or times: each block is predicted from the other three. The log says how much extrapolation that demands.</source>
      <translation>Divide los registros en cuatro bloques espaciales de igual tamaño y los muestra en el mapa.
Úselo cuando el modelo vaya a transferirse a otros lugares o épocas: cada bloque se predice a partir de los otros tres. Los mensajes indican cuánta extrapolación exige eso.</translation>
    </message>
    <message>
      <source>Partition into a checkerboard</source>
      <translation>Particionar en tablero de ajedrez</translation>
    </message>
    <message>
      <source>folds,cross-validation,spatial,enmeval,squares,grid</source>
      <translation>pliegues,validación cruzada,espacial,enmeval,casillas,cuadrícula,damero</translation>
    </message>
    <message>
      <source>Lays a checkerboard over the rasters, and shows its folds on the map.
Use it to test a model within the study region, with folds that are apart in space but alike in conditions. One level makes two folds; a coarse square size adds a second level and makes four.</source>
      <translation>Superpone un tablero de ajedrez a los rásteres y muestra sus pliegues en el mapa.
Úselo para probar un modelo dentro de la región de estudio, con pliegues separados en el espacio pero de condiciones parecidas. Un nivel da dos pliegues; un tamaño de casilla gruesa añade un segundo nivel y da cuatro.</translation>
    </message>
    <message>
      <source>Partition into clusters or buffers</source>
      <translation>Particionar en conglomerados o buffers</translation>
    </message>
    <message>
      <source>folds,cross-validation,spatial,elapid,k-means,buffer,leave-one-out,autocorrelation</source>
      <translation>pliegues,validación cruzada,espacial,elapid,k-medias,buffer,dejar uno fuera,autocorrelación</translation>
    </message>
    <message>
      <source>Makes folds of geographic clusters of records, or leaves out one record at a time with a buffer around it.
Use clusters when records lie in clumps that straight block lines would cut; they need the Python package elapid. Use leave-one-out when records are few and close neighbours would inflate the scores.</source>
      <translation>Forma pliegues con conglomerados geográficos de registros, o deja fuera un registro cada vez, con un buffer a su alrededor.
Use conglomerados cuando los registros formen grupos que las líneas rectas de los bloques cortarían; necesitan el paquete de Python elapid. Deje uno fuera cuando haya pocos registros y los vecinos cercanos inflarían las puntuaciones.</translation>
    </message>
    <message>
      <source>To tune on these folds, set tune's partition to “From a fold field or fold regions” and give it the occurrences with folds. Clusters also need the preview or the background with folds. Tune reads the buffer from the occurrences.</source>
      <translation>Para calibrar con estos pliegues, elija en la calibración la partición “De un campo o de regiones de pliegues” e indique las ocurrencias con pliegues. Los conglomerados necesitan además la vista previa o el fondo con pliegues. La calibración lee el buffer de las ocurrencias.</translation>
    </message>
    <message>
      <source>Scheme</source>
      <translation>Partición</translation>
    </message>
    <message>
      <source>Whether a fold is a cluster of records, or one record with its buffer.</source>
      <translation>Si un pliegue es un conglomerado de registros o un solo registro con su buffer.</translation>
    </message>
    <message>
      <source>Geographic clusters</source>
      <translation>Conglomerados geográficos</translation>
    </message>
    <message>
      <source>Leave one out, with a buffer</source>
      <translation>Dejar uno fuera, con un buffer</translation>
    </message>
    <message>
      <source>Number of clusters</source>
      <translation>Número de conglomerados</translation>
    </message>
    <message>
      <source>Each cluster is a fold. They can differ much in size.</source>
      <translation>Cada conglomerado es un pliegue. Sus tamaños pueden ser muy distintos.</translation>
    </message>
    <message>
      <source>Buffer around withheld records (metres)</source>
      <translation>Buffer alrededor de los registros reservados (metros)</translation>
    </message>
    <message>
      <source>Records and background this close to a withheld record do not train its fold. Leave-one-out needs a buffer; clusters may have one.</source>
      <translation>Los registros y puntos de fondo situados a esta distancia o menos de un registro reservado no se usan para entrenar su pliegue. Dejar uno fuera necesita un buffer; en los conglomerados es opcional.</translation>
    </message>
    <message>
      <source>Partition by matching distances (kNNDM)</source>
      <translation>Particionar igualando distancias (kNNDM)</translation>
    </message>
    <message>
      <source>folds,cross-validation,spatial,knndm,cast,nearest neighbour,clustered</source>
      <translation>pliegues,validación cruzada,espacial,knndm,cast,vecino más próximo,agrupados</translation>
    </message>
    <message>
      <source>Makes folds that lie as far from their training records as the map's cells lie from the records, and shows them on the map.
Use it to estimate how good the map of the study area is. Background goes to the fold of its nearest record. Records that are not clustered get random folds.</source>
      <translation>Forma pliegues tan alejados de sus registros de entrenamiento como lo están las celdas del mapa de los registros, y los muestra en el mapa.
Úselo para estimar la calidad del mapa del área de estudio. El fondo va al pliegue de su registro más próximo. Los registros que no están agrupados reciben pliegues aleatorios.</translation>
    </message>
    <message>
      <source>Partition into environmental clusters</source>
      <translation>Particionar en conglomerados ambientales</translation>
    </message>
    <message>
      <source>folds,cross-validation,environmental,blockcv,k-means,extrapolation,transfer</source>
      <translation>pliegues,validación cruzada,ambiental,blockcv,k-medias,extrapolación,transferencia</translation>
    </message>
    <message>
      <source>Makes folds of records with similar values of the continuous predictors, and shows on the map where each fold's conditions are found.
Use it to test how a model does in conditions that it has not seen, as in another climate. The folds can differ much in size.</source>
      <translation>Forma pliegues de registros con valores parecidos de los predictores continuos, y muestra en el mapa dónde se dan las condiciones de cada pliegue.
Úselo para probar cómo se comporta un modelo en condiciones que no ha visto, como en otro clima. Los pliegues pueden tener tamaños muy distintos.</translation>
    </message>
    <message>
      <source>Partition by jackknife</source>
      <translation>Particionar por jackknife</translation>
    </message>
    <message>
      <source>folds,cross-validation,leave-one-out,enmeval,few records</source>
      <translation>pliegues,validación cruzada,dejar uno fuera,enmeval,pocos registros</translation>
    </message>
    <message>
      <source>Makes each record a fold of its own.
Use it with fewer than about 25 records, when every model must train on nearly all of them.</source>
      <translation>Convierte cada registro en un pliegue propio.
Úselo con menos de unos 25 registros, cuando cada modelo deba entrenarse con casi todos.</translation>
    </message>
    <message>
      <source>Partition at random</source>
      <translation>Particionar al azar</translation>
    </message>
    <message>
      <source>folds,cross-validation,k-fold,enmeval</source>
      <translation>pliegues,validación cruzada,k-fold,enmeval</translation>
    </message>
    <message>
      <source>Deals the records at random into folds of equal size.
Use it when records are far apart, or to compare with studies that did. Where records are clumped, neighbours fall in different folds and inflate the scores: prefer blocks or a checkerboard.</source>
      <translation>Reparte los registros al azar en pliegues de igual tamaño.
Úselo cuando los registros estén muy separados, o para comparar con estudios que lo hicieron así. Si los registros están agrupados, los vecinos caen en pliegues distintos e inflan las puntuaciones: prefiera los bloques o un tablero de ajedrez.</translation>
    </message>
    <message>
      <source>Partition into sized blocks</source>
      <translation>Particionar en bloques de tamaño dado</translation>
    </message>
    <message>
      <source>folds,cross-validation,spatial,blockcv,squares,variogram,autocorrelation</source>
      <translation>pliegues,validación cruzada,espacial,blockcv,cuadrados,variograma,autocorrelación</translation>
    </message>
    <message>
      <source>Lays squares over the study area, deals them to folds with even numbers of records, and shows them on the map.
Use it to keep folds apart by a distance that you choose, or by the distance over which the predictors are autocorrelated.</source>
      <translation>Cubre el área de estudio con cuadrados, los reparte en pliegues con números parejos de registros y los muestra en el mapa.
Úselo para separar los pliegues por la distancia que elija, o por la distancia a la que los predictores están autocorrelacionados.</translation>
    </message>
    <message>
      <source>Map novel conditions (MESS)</source>
      <translation>Cartografiar condiciones novedosas (MESS)</translation>
    </message>
    <message>
      <source>mess,exdet,mop,extrapolation,clamping,similarity,most dissimilar,non-analogue</source>
      <translation>mess,exdet,mop,extrapolación,clamping,similitud,más disímil,no análogo</translation>
    </message>
    <message>
      <source>Maps where a scenario lies outside the conditions that a model was trained on.
Use it beside any projection to another region or time. MESS (Elith et al. 2010) is negative where a predictor leaves its training range or has a new class, and a prediction there is an extrapolation.
ExDet (Mesgaran et al. 2014) also finds new combinations of familiar values, and MOP (Owens et al. 2013) measures the distance to the most similar training points.
Further maps show which predictor is the most dissimilar, and how much clamping changes the prediction.</source>
      <translation>Cartografía dónde queda un escenario fuera de las condiciones con que se entrenó un modelo.
Úselo junto a toda proyección a otra región o época. MESS (Elith et al. 2010) es negativo donde un predictor sale de su rango de entrenamiento o tiene una clase nueva, y allí la predicción es una extrapolación.
ExDet (Mesgaran et al. 2014) detecta además combinaciones nuevas de valores conocidos, y MOP (Owens et al. 2013) mide la distancia a los puntos de entrenamiento más parecidos.
Otros mapas muestran qué predictor es el más disímil y cuánto cambia la predicción con el clamping.</translation>
    </message>
    <message>
      <source>Compare with</source>
      <translation>Comparar con</translation>
    </message>
    <message>
      <source>Records and background together span the ranges that clamping uses. A hidden model from 0.1.0 needs the background, and an imported one the training ranges.</source>
      <translation>Los registros y el fondo juntos abarcan los rangos que usa el clamping. Un modelo oculto de la versión 0.1.0 necesita el fondo, y uno importado, los rangos de entrenamiento.</translation>
    </message>
    <message>
      <source>Similarity (MESS)</source>
      <translation>Similitud (MESS)</translation>
    </message>
    <message>
      <source>Negative where conditions are novel, and up to 100 where they are typical.</source>
      <translation>Negativa donde las condiciones son novedosas, y hasta 100 donde son típicas.</translation>
    </message>
    <message>
      <source>Most dissimilar predictor</source>
      <translation>Predictor más disímil</translation>
    </message>
    <message>
      <source>The number of the predictor with the lowest similarity.</source>
      <translation>El número del predictor con la menor similitud.</translation>
    </message>
    <message>
      <source>Effect of clamping</source>
      <translation>Efecto del clamping</translation>
    </message>
    <message>
      <source>The absolute difference between suitability with and without clamping.</source>
      <translation>La diferencia absoluta entre la idoneidad con y sin clamping.</translation>
    </message>
    <message>
      <source>Extrapolation (ExDet)</source>
      <translation>Extrapolación (ExDet)</translation>
    </message>
    <message>
      <source>Negative beyond a predictor's range, from 0 to 1 where conditions are familiar, and above 1 for a new combination of familiar values.</source>
      <translation>Negativa fuera del rango de un predictor, de 0 a 1 donde las condiciones son conocidas, y mayor que 1 para una combinación nueva de valores conocidos.</translation>
    </message>
    <message>
      <source>Distance to the training points (MOP)</source>
      <translation>Distancia a los puntos de entrenamiento (MOP)</translation>
    </message>
    <message>
      <source>The mean distance to the nearest 1% of them, in standard deviations.</source>
      <translation>La distancia media al 1% más próximo de ellos, en desviaciones estándar.</translation>
    </message>
    <message>
      <source>Predictors out of range (MOP)</source>
      <translation>Predictores fuera de rango (MOP)</translation>
    </message>
    <message>
      <source>The number of predictors that leave their range or have a new class.</source>
      <translation>El número de predictores que salen de su rango o tienen una clase nueva.</translation>
    </message>
    <message>
      <source>Novelty by predictor</source>
      <translation>Novedad por predictor</translation>
    </message>
    <message>
      <source>A row a predictor, with its reference range and the cells beyond it.</source>
      <translation>Una fila por predictor, con su rango de referencia y las celdas que quedan fuera de él.</translation>
    </message>
    <message>
      <source>Valid cells</source>
      <translation>Celdas válidas</translation>
    </message>
    <message>
      <source>Novel cells</source>
      <translation>Celdas novedosas</translation>
    </message>
    <message>
      <source>Cells with new combinations</source>
      <translation>Celdas con combinaciones nuevas</translation>
    </message>
    <message>
      <source>Predict suitability</source>
      <translation>Predecir la idoneidad</translation>
    </message>
    <message>
      <source>project,future,scenario,climate change,transfer,ensemble,uncertainty</source>
      <translation>proyectar,futuro,escenario,cambio climático,transferencia,ensamble,incertidumbre</translation>
    </message>
    <message>
      <source>Applies a saved model to any region or scenario, or to points.
Use it to project a tuned model to a future climate or another region, or to map another candidate or the mean of all, without fitting again.
Predictors are matched by name or bioclim number, and the log shows the pairs. A predictor that seems to be in other units stops the run. Points take their values from the rasters or, without rasters, from their own fields.
For a new region or time, also map novel conditions, which shows where the model is guessing.</source>
      <translation>Aplica un modelo guardado a cualquier región o escenario, o a puntos.
Úselo para proyectar un modelo calibrado a un clima futuro o a otra región, o para cartografiar otro candidato o la media de todos, sin volver a ajustar.
Los predictores se emparejan por nombre o por número bioclim, y los mensajes de registro muestran los pares. Un predictor que parezca estar en otras unidades detiene la ejecución. Los puntos toman sus valores de los rásteres o, si no los hay, de sus propios campos.
Para una región o época nuevas, cartografíe también las condiciones novedosas, que muestran dónde el modelo solo conjetura.</translation>
    </message>
    <message>
      <source>It needs a model file with bootstrap replicates.</source>
      <translation>Necesita un archivo de modelo con réplicas bootstrap.</translation>
    </message>
    <message>
      <source>Points to predict at</source>
      <translation>Puntos en los que predecir</translation>
    </message>
    <message>
      <source>A point layer or table. Without rasters, its fields hold the predictors.</source>
      <translation>Una capa de puntos o una tabla. Sin rásteres, sus campos contienen los predictores.</translation>
    </message>
    <message>
      <source>The map. It needs predictor rasters.</source>
      <translation>El mapa. Necesita rásteres de predictores.</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <translation>Desviación estándar</translation>
    </message>
    <message>
      <source>Of the candidates in a mean, bootstrap replicates, or an ensemble's members.</source>
      <translation>De los candidatos de una media, de las réplicas bootstrap o de los miembros de un ensamble.</translation>
    </message>
    <message>
      <source>Lower 95% limit</source>
      <translation>Límite inferior del 95%</translation>
    </message>
    <message>
      <source>Upper 95% limit</source>
      <translation>Límite superior del 95%</translation>
    </message>
    <message>
      <source>Points with suitability</source>
      <translation>Puntos con idoneidad</translation>
    </message>
    <message>
      <source>Every point in its order, with its suitability and any spread or interval.</source>
      <translation>Todos los puntos en su orden, con su idoneidad y, si los hay, su dispersión o intervalo.</translation>
    </message>
    <message>
      <source>Give PREDICTORS and OUTPUT for a map, or INPUT and OUTPUT_POINTS for points.</source>
      <translation>Indique PREDICTORS y OUTPUT para un mapa, o INPUT y OUTPUT_POINTS para puntos.</translation>
    </message>
    <message>
      <source>INPUT is given. Name OUTPUT_POINTS for its predictions.</source>
      <translation>Se indicó INPUT. Indique OUTPUT_POINTS para sus predicciones.</translation>
    </message>
    <message>
      <source>{output} needs {input}. Give that, or leave it out.</source>
      <translation>{output} necesita {input}. Indique esa entrada u omita la salida.</translation>
    </message>
    <message>
      <source>Measure range change</source>
      <translation>Medir el cambio de distribución</translation>
    </message>
    <message>
      <source>loss,gain,shift,climate change,future,area,refugia</source>
      <translation>pérdida,ganancia,desplazamiento,cambio climático,futuro,área,refugios</translation>
    </message>
    <message>
      <source>Maps what a range loses, keeps and gains between two binary maps, with areas.
Use it on a present and a future range that share a threshold and a grid.
Only cells with a value in both maps are compared, and the area left out is reported. Gained cells are suitable, but the species may never reach them.</source>
      <translation>Cartografía lo que una distribución pierde, conserva y gana entre dos mapas binarios, con sus áreas.
Úselo con una distribución actual y una futura que compartan umbral y cuadrícula.
Solo se comparan las celdas con valor en ambos mapas, y se informa del área excluida. Las celdas ganadas son idóneas, pero puede que la especie nunca llegue a ellas.</translation>
    </message>
    <message>
      <source>Range before</source>
      <translation>Distribución anterior</translation>
    </message>
    <message>
      <source>A map of 0 and 1, such as today's range.</source>
      <translation>Un mapa de 0 y 1, como la distribución actual.</translation>
    </message>
    <message>
      <source>Range after</source>
      <translation>Distribución posterior</translation>
    </message>
    <message>
      <source>A map of 0 and 1 on the same grid.</source>
      <translation>Un mapa de 0 y 1 con la misma cuadrícula.</translation>
    </message>
    <message>
      <source>The later time's map of novel conditions. Each change then gets its share.</source>
      <translation>El mapa de condiciones novedosas de la época posterior. Cada cambio recibe entonces su proporción.</translation>
    </message>
    <message>
      <source>0 is unsuitable in both maps, 1 lost, 2 kept and 3 gained.</source>
      <translation>0 es no idóneo en ambos mapas; 1, perdido; 2, conservado; y 3, ganado.</translation>
    </message>
    <message>
      <source>Areas</source>
      <translation>Áreas</translation>
    </message>
    <message>
      <source>The cells and the area of each kind of change, and of what was left out.</source>
      <translation>Las celdas y el área de cada tipo de cambio y de lo excluido.</translation>
    </message>
    <message>
      <source>Area lost (km²)</source>
      <translation>Área perdida (km²)</translation>
    </message>
    <message>
      <source>Area kept (km²)</source>
      <translation>Área conservada (km²)</translation>
    </message>
    <message>
      <source>Area gained (km²)</source>
      <translation>Área ganada (km²)</translation>
    </message>
    <message>
      <source>Area left out (km²)</source>
      <translation>Área excluida (km²)</translation>
    </message>
    <message>
      <source>Net change (%)</source>
      <translation>Cambio neto (%)</translation>
    </message>
    <message>
      <source>Novel conditions (%)</source>
      <translation>Condiciones novedosas (%)</translation>
    </message>
    <message>
      <source>Measure ranges</source>
      <translation>Medir distribuciones</translation>
    </message>
    <message>
      <source>area,iucn,red list,eoo,aoo,protected areas,gap analysis,zonal,patches</source>
      <translation>área,uicn,iucn,lista roja,eoo,aoo,áreas protegidas,análisis de vacíos,zonal,parches</translation>
    </message>
    <message>
      <source>Measures the area of ranges, their IUCN extent of occurrence and area of occupancy, and their share inside zones such as protected areas.
Use it on one map, or on the folder from tuning many species. The result is one table, with a row a species.
A modelled range includes suitable ground that the species never reached. To leave some of that out, keep only the patches that hold records.</source>
      <translation>Mide el área de las distribuciones, su extensión de presencia y su área de ocupación según la UICN, y su proporción dentro de zonas como las áreas protegidas.
Úselo con un mapa, o con la carpeta que resulta de calibrar muchas especies. El resultado es una tabla, con una fila por especie.
Una distribución modelada incluye terreno idóneo al que la especie nunca llegó. Para excluir una parte, conserve solo los parches que contienen registros.</translation>
    </message>
    <message>
      <source>Range or suitability map</source>
      <translation>Mapa de distribución o de idoneidad</translation>
    </message>
    <message>
      <source>A map of 0 and 1, or of suitability. Every band is a species.</source>
      <translation>Un mapa de 0 y 1, o de idoneidad. Cada banda es una especie.</translation>
    </message>
    <message>
      <source>The model that made the map. It gives the threshold and the records.</source>
      <translation>El modelo que generó el mapa. Aporta el umbral y los registros.</translation>
    </message>
    <message>
      <source>How a suitability map becomes a range. A rule takes each species' own model.</source>
      <translation>Cómo se convierte un mapa de idoneidad en una distribución. Una regla usa el modelo de cada especie.</translation>
    </message>
    <message>
      <source>Zones</source>
      <translation>Zonas</translation>
    </message>
    <message>
      <source>Protected areas or other polygons, in any CRS. Overlaps count once.</source>
      <translation>Áreas protegidas u otros polígonos, en cualquier SRC. Las superposiciones cuentan una vez.</translation>
    </message>
    <message>
      <source>Zone name field</source>
      <translation>Campo del nombre de la zona</translation>
    </message>
    <message>
      <source>Each value of this field also gets its own area and share.</source>
      <translation>Cada valor de este campo recibe además su propia área y proporción.</translation>
    </message>
    <message>
      <source>Keep only the patches that hold records</source>
      <translation>Conservar solo los parches que contienen registros</translation>
    </message>
    <message>
      <source>A patch is a group of cells that touch by a side or a corner.</source>
      <translation>Un parche es un grupo de celdas que se tocan por un lado o una esquina.</translation>
    </message>
    <message>
      <source>Projection</source>
      <translation>Proyección</translation>
    </message>
    <message>
      <source>One of the folder's projections, to measure in place of today's maps.</source>
      <translation>Una de las proyecciones de la carpeta, para medirla en lugar de los mapas actuales.</translation>
    </message>
    <message>
      <source>The records that decide which patches are kept. By default, the model's.</source>
      <translation>Los registros que deciden qué parches se conservan. De forma predeterminada, los del modelo.</translation>
    </message>
    <message>
      <source>The species' name in the occurrences, if it differs from the map's.</source>
      <translation>El nombre de la especie en las ocurrencias, si difiere del nombre en el mapa.</translation>
    </message>
    <message>
      <source>Range statistics</source>
      <translation>Estadísticas de la distribución</translation>
    </message>
    <message>
      <source>A row a species, with areas in km² and shares in percent.</source>
      <translation>Una fila por especie, con áreas en km² y proporciones en porcentaje.</translation>
    </message>
    <message>
      <source>Map species richness</source>
      <translation>Cartografiar la riqueza de especies</translation>
    </message>
    <message>
      <source>stacked,ssdm,diversity,rarity,endemism,hotspot,atlas</source>
      <translation>apilado,ssdm,diversidad,rareza,endemismo,hotspot,atlas</translation>
    </message>
    <message>
      <source>Sums many species' maps into richness and range-weighted rarity.
Use it on the folder from tuning many species, or on any maps that share a grid and a scale. Outside its own map, a species counts as absent.
Summed suitability is an index of richness. Summed ranges count species, and tend to count too many.</source>
      <translation>Suma los mapas de muchas especies para obtener la riqueza y la rareza ponderada por la distribución.
Úselo con la carpeta resultante de calibrar muchas especies, o con cualquier conjunto de mapas que compartan cuadrícula y escala. Fuera de su propio mapa, una especie cuenta como ausente.
La suma de idoneidades es un índice de riqueza. La suma de distribuciones cuenta especies, y tiende a contar de más.</translation>
    </message>
    <message>
      <source>Species maps</source>
      <translation>Mapas de especies</translation>
    </message>
    <message>
      <source>Suitability or binary maps on one grid. Every band is a species.</source>
      <translation>Mapas de idoneidad o binarios con la misma cuadrícula. Cada banda es una especie.</translation>
    </message>
    <message>
      <source>The name of one of the folder's projections, to sum in place of today's maps.</source>
      <translation>El nombre de una de las proyecciones de la carpeta, para sumarla en lugar de los mapas actuales.</translation>
    </message>
    <message>
      <source>What to sum</source>
      <translation>Qué sumar</translation>
    </message>
    <message>
      <source>The maps' values, or ranges. A rule takes each species' own model.</source>
      <translation>Los valores de los mapas o las distribuciones. Una regla usa el modelo de cada especie.</translation>
    </message>
    <message>
      <source>The maps as they are</source>
      <translation>Los mapas tal como están</translation>
    </message>
    <message>
      <source>Ranges: {rule}</source>
      <translation>Distribuciones: {rule}</translation>
    </message>
    <message>
      <source>Lowest validation AUC</source>
      <translation>AUC de validación mínimo</translation>
    </message>
    <message>
      <source>Leaves out species whose model scores lower, or was not cross-validated.</source>
      <translation>Excluye las especies cuyo modelo puntúa menos o no tuvo validación cruzada.</translation>
    </message>
    <message>
      <source>Richness</source>
      <translation>Riqueza</translation>
    </message>
    <message>
      <source>The sum of the maps.</source>
      <translation>La suma de los mapas.</translation>
    </message>
    <message>
      <source>Range-weighted rarity</source>
      <translation>Rareza ponderada por la distribución</translation>
    </message>
    <message>
      <source>The share of each species' range that lies in the cell, summed over species.</source>
      <translation>La proporción de la distribución de cada especie que cae en la celda, sumada para todas las especies.</translation>
    </message>
    <message>
      <source>Maps summed</source>
      <translation>Mapas sumados</translation>
    </message>
    <message>
      <source>A row a map, with its threshold, size and AUC, and whether it was summed.</source>
      <translation>Una fila por mapa, con su umbral, tamaño y AUC, y si se sumó.</translation>
    </message>
    <message>
      <source>Number of maps</source>
      <translation>Número de mapas</translation>
    </message>
    <message>
      <source>Number of maps left out</source>
      <translation>Número de mapas excluidos</translation>
    </message>
    <message>
      <source>PROJECTION needs INPUT_FOLDER. Give that, or leave it out.</source>
      <translation>PROJECTION necesita INPUT_FOLDER. Indique esa carpeta u omita la proyección.</translation>
    </message>
    <message>
      <source>Species richness</source>
      <translation>Riqueza de especies</translation>
    </message>
    <message>
      <source>Project to many scenarios</source>
      <translation>Proyectar a muchos escenarios</translation>
    </message>
    <message>
      <source>climate change,future,past,gcm,ssp,cmip6,worldclim,chelsa,dispersal,consensus</source>
      <translation>cambio climático,futuro,pasado,gcm,ssp,cmip6,worldclim,chelsa,dispersión,consenso</translation>
    </message>
    <message>
      <source>Projects a model, or a folder of species, to any number of futures or pasts, and measures what each range loses, keeps and gains.
Use it for a climate change study. Climate model, pathway and period are read from WorldClim's and CHELSA's file names. Scenarios are put on today's grid, and terrain, soil and classes carry over from today.
Every change stands beside its share of novel conditions, where the model is guessing. For each pathway and period, maps show where the climate models agree.
Run it again on the same folder to go on after a cancel, or to add scenarios.</source>
      <translation>Proyecta un modelo, o una carpeta de especies, a cualquier número de futuros o pasados, y mide lo que cada distribución pierde, conserva y gana.
Úselo para un estudio de cambio climático. El modelo climático, la trayectoria y el periodo se leen de los nombres de archivo de WorldClim y CHELSA. Los escenarios se llevan a la cuadrícula actual, y el relieve, el suelo y las clases se mantienen como en la actualidad.
Cada cambio aparece junto a su proporción de condiciones novedosas, donde el modelo solo conjetura. Para cada trayectoria y periodo, los mapas muestran dónde coinciden los modelos climáticos.
Ejecútelo de nuevo en la misma carpeta para continuar tras una cancelación o para añadir escenarios.</translation>
    </message>
    <message>
      <source>Today's predictor rasters</source>
      <translation>Rásteres de predictores actuales</translation>
    </message>
    <message>
      <source>The model to project. Leave it empty for a folder of species.</source>
      <translation>El modelo que se proyectará. Déjelo vacío para una carpeta de especies.</translation>
    </message>
    <message>
      <source>Table of scenarios</source>
      <translation>Tabla de escenarios</translation>
    </message>
    <message>
      <source>Columns file, gcm, ssp and period, for files whose names do not give them.</source>
      <translation>Columnas file, gcm, ssp y period, para los archivos cuyos nombres no los indican.</translation>
    </message>
    <message>
      <source>Output folder</source>
      <translation>Carpeta de salida</translation>
    </message>
    <message>
      <source>Gets every map, in a folder a species. Name it again to resume a run.</source>
      <translation>Recibe todos los mapas, en una carpeta por especie. Indíquela de nuevo para reanudar una ejecución.</translation>
    </message>
    <message>
      <source>For a chain, which has one scenario.</source>
      <translation>Para un flujo de trabajo, que tiene un solo escenario.</translation>
    </message>
    <message>
      <source>Scenario rasters</source>
      <translation>Rásteres de escenarios</translation>
    </message>
    <message>
      <source>Each stack is a scenario, and so are the single layers of one folder.</source>
      <translation>Cada ráster multibanda es un escenario, y también lo son las capas sueltas de una carpeta.</translation>
    </message>
    <message>
      <source>Folder of scenarios</source>
      <translation>Carpeta de escenarios</translation>
    </message>
    <message>
      <source>Every raster in this folder and its subfolders is taken as if it were listed.</source>
      <translation>Todos los rásteres de esta carpeta y de sus subcarpetas se toman como si estuvieran en la lista.</translation>
    </message>
    <message>
      <source>Dispersal distance (metres)</source>
      <translation>Distancia de dispersión (metros)</translation>
    </message>
    <message>
      <source>Unlimited dispersal and none are always given. Above 0, so is limited dispersal: gains within this distance of today's range.</source>
      <translation>Siempre se dan los casos de dispersión ilimitada y nula. Con más de 0, también el de dispersión limitada: las ganancias hasta esta distancia de la distribución actual.</translation>
    </message>
    <message>
      <source>One threshold, from the training samples, serves today and every scenario.</source>
      <translation>Un solo umbral, de las muestras de entrenamiento, sirve para la actualidad y para todos los escenarios.</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <source>A row for each species, scenario and dispersal assumption.</source>
      <translation>Una fila por especie, escenario y supuesto de dispersión.</translation>
    </message>
    <message>
      <source>A page with the maps of agreement, the changes and their novel shares.</source>
      <translation>Una página con los mapas de concordancia, los cambios y sus proporciones de condiciones novedosas.</translation>
    </message>
    <message>
      <source>Folder for figures</source>
      <translation>Carpeta para las figuras</translation>
    </message>
    <message>
      <source>The report's, as SVG and PNG.</source>
      <translation>Las del informe, en SVG y PNG.</translation>
    </message>
    <message>
      <source>Today's, over the area projected.</source>
      <translation>La actual, en el área proyectada.</translation>
    </message>
    <message>
      <source>The scenario's, on today's grid.</source>
      <translation>La del escenario, en la cuadrícula actual.</translation>
    </message>
    <message>
      <source>Today's range, for one species</source>
      <translation>Distribución actual, para una sola especie</translation>
    </message>
    <message>
      <source>The range in a lone scenario</source>
      <translation>Distribución en un escenario único</translation>
    </message>
    <message>
      <source>Give either MODEL or INPUT_FOLDER, and empty the other.</source>
      <translation>Indique MODEL o INPUT_FOLDER, y deje vacío el otro.</translation>
    </message>
    <message>
      <source>Give either SCENARIOS or FUTURE_PREDICTORS.</source>
      <translation>Indique SCENARIOS o FUTURE_PREDICTORS, pero no ambos.</translation>
    </message>
    <message>
      <source>No output is asked for. Name OUTPUT_FOLDER, SUMMARY or both.</source>
      <translation>No se pide ninguna salida. Indique OUTPUT_FOLDER, SUMMARY o ambas.</translation>
    </message>
    <message>
      <source>Scenarios</source>
      <translation>Escenarios</translation>
    </message>
    <message>
      <source>Scenario summary</source>
      <translation>Resumen de escenarios</translation>
    </message>
    <message>
      <source>{name} needs one model and one scenario.</source>
      <translation>{name} necesita un solo modelo y un solo escenario.</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>Concordancia</translation>
    </message>
    <message>
      <source>Mean suitability</source>
      <translation>Idoneidad media</translation>
    </message>
    <message>
      <source>There are too many consensus maps to load. All are in the output folder.</source>
      <translation>Hay demasiados mapas de consenso para cargarlos. Todos están en la carpeta de salida.</translation>
    </message>
    <message>
      <source>Threshold a suitability map</source>
      <translation>Aplicar un umbral a un mapa de idoneidad</translation>
    </message>
    <message>
      <source>binary,range,presence absence,area,polygons,maxsss,10th percentile</source>
      <translation>binario,distribución,presencia ausencia,área,polígonos,maxsss,percentil 10</translation>
    </message>
    <message>
      <source>Turns a suitability map into a binary range, and measures its area.
Use it when you need a range or an area, or before measuring range change.
The threshold comes from the model's training samples, for the candidate and scale that the map records, so present and future maps share it. A map of another model is refused. A given value works on any raster, and needs no model.</source>
      <translation>Convierte un mapa de idoneidad en una distribución binaria y mide su área.
Úselo cuando necesite una distribución o un área, o antes de medir el cambio de distribución.
El umbral se obtiene de las muestras de entrenamiento del modelo, para el candidato y la escala que constan en el mapa, de modo que los mapas actuales y futuros lo comparten. Se rechaza un mapa de otro modelo. Un valor dado sirve para cualquier ráster y no necesita modelo.</translation>
    </message>
    <message>
      <source>Suitability map</source>
      <translation>Mapa de idoneidad</translation>
    </message>
    <message>
      <source>A map from tuning or from predicting.</source>
      <translation>Un mapa obtenido al calibrar o al predecir.</translation>
    </message>
    <message>
      <source>The model that made the map. Every rule but a given value needs it.</source>
      <translation>El modelo que generó el mapa. Todas las reglas lo necesitan, salvo la de un valor dado.</translation>
    </message>
    <message>
      <source>The minimum keeps every training record in the range, and the 10th percentile nine tenths of them. The third best separates records from background.</source>
      <translation>El mínimo mantiene dentro de la distribución todos los registros de entrenamiento, y el percentil 10, nueve de cada diez. La tercera regla es la que mejor separa los registros del fondo.</translation>
    </message>
    <message>
      <source>Predictor rasters, for the area's interval</source>
      <translation>Rásteres de predictores, para el intervalo del área</translation>
    </message>
    <message>
      <source>Those that the map was made from. It needs a model with bootstrap replicates.</source>
      <translation>Aquellos con los que se hizo el mapa. Necesita un modelo con réplicas bootstrap.</translation>
    </message>
    <message>
      <source>Range</source>
      <translation>Distribución</translation>
    </message>
    <message>
      <source>1 at or above the threshold, and 0 below it.</source>
      <translation>1 si se alcanza o supera el umbral, y 0 por debajo de él.</translation>
    </message>
    <message>
      <source>Range as polygons</source>
      <translation>Distribución como polígonos</translation>
    </message>
    <message>
      <source>One multipolygon, with the threshold and the area.</source>
      <translation>Un multipolígono, con el umbral y el área.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Umbral</translation>
    </message>
    <message>
      <source>Area of the range (km²)</source>
      <translation>Área de distribución (km²)</translation>
    </message>
    <message>
      <source>Lower 95% limit of the area (km²)</source>
      <translation>Límite inferior del 95% del área (km²)</translation>
    </message>
    <message>
      <source>Upper 95% limit of the area (km²)</source>
      <translation>Límite superior del 95% del área (km²)</translation>
    </message>
    <message>
      <source>Cells in the range</source>
      <translation>Celdas en la distribución</translation>
    </message>
    <message>
      <source>Range of {map}: {rule}</source>
      <translation>Distribución de {map}: {rule}</translation>
    </message>
    <message>
      <source>Align predictors</source>
      <translation>Alinear predictores</translation>
    </message>
    <message>
      <source>resample,reproject,warp,stack,clip,crop,mask,grid,raster</source>
      <translation>remuestrear,reproyectar,combar,apilar,recortar,cortar,máscara,cuadrícula,ráster</translation>
    </message>
    <message>
      <source>Brings rasters of any grids and CRSs onto one grid, as one raster with a named band for each predictor.
Use it when your rasters differ in cell size or CRS, are rotated, or are much larger than the study area.
By default the grid is that of the coarsest raster, over the region that all cover. Numbers are averaged or interpolated; classes take the commonest or the nearest value and are never interpolated.
The output remembers which bands are categorical, so give it to later steps as predictors, whole.</source>
      <translation>Lleva rásteres de cualquier cuadrícula y SRC a una misma cuadrícula, como un solo ráster con una banda con nombre por predictor.
Úselo cuando sus rásteres difieran en tamaño de celda o SRC, estén rotados o sean mucho mayores que el área de estudio.
Por defecto, la cuadrícula es la del ráster de menor resolución, en la región que todos cubren. Los números se promedian o se interpolan; las clases toman el valor más frecuente o el más próximo y nunca se interpolan.
La salida recuerda qué bandas son categóricas, así que úsela entera como predictores en los pasos posteriores.</translation>
    </message>
    <message>
      <source>Reference grid</source>
      <translation>Cuadrícula de referencia</translation>
    </message>
    <message>
      <source>A raster whose CRS, cells and extent the output takes. By default, the coarsest predictor sets the CRS and cells.</source>
      <translation>Un ráster del que la salida toma el SRC, las celdas y la extensión. Por defecto, el predictor de menor resolución fija el SRC y las celdas.</translation>
    </message>
    <message>
      <source>Output CRS</source>
      <translation>SRC de salida</translation>
    </message>
    <message>
      <source>By default, that of the coarsest predictor.</source>
      <translation>Por defecto, el del predictor de menor resolución.</translation>
    </message>
    <message>
      <source>Cell size</source>
      <translation>Tamaño de celda</translation>
    </message>
    <message>
      <source>In the units of the output CRS. By default, the coarsest predictor's.</source>
      <translation>En las unidades del SRC de salida. Por defecto, el del predictor de menor resolución.</translation>
    </message>
    <message>
      <source>Resampling</source>
      <translation>Remuestreo</translation>
    </message>
    <message>
      <source>Automatic takes the mean or the commonest class of finer cells, and otherwise interpolates numbers and takes the nearest class. Nearest suits values that must not be blended, such as aspect.</source>
      <translation>El automático toma la media o la clase más frecuente de las celdas más finas y, en los demás casos, interpola los números y toma la clase más próxima. La celda más próxima conviene para valores que no deben mezclarse, como la orientación.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Nearest cell</source>
      <translation>Celda más próxima</translation>
    </message>
    <message>
      <source>Aligned predictors</source>
      <translation>Predictores alineados</translation>
    </message>
    <message>
      <source>A band a predictor, with its name, kind and class names.</source>
      <translation>Una banda por predictor, con su nombre, su tipo y los nombres de sus clases.</translation>
    </message>
    <message>
      <source>Create example data</source>
      <translation>Crear datos de ejemplo</translation>
    </message>
    <message>
      <source>demo,tutorial,sample,virtual species,landscape</source>
      <translation>demo,tutorial,muestra,especies virtuales,paisaje</translation>
    </message>
    <message>
      <source>Creates an invented island with relief, climate, soils, a warmer future, and records of eight virtual species. It also has twelve climate scenarios, protected areas and an independent survey of presences and absences.
Use it to try NicheTune without downloading anything. The species' niches are known: niches.csv lists them and true_suitability.tif maps them, so you can see how close a model comes.
Next, run “Tune a niche model” on the occurrences, climate and soil, with the species Virtualis montana.</source>
      <translation>Crea una isla inventada con relieve, clima, suelos, un futuro más cálido y registros de ocho especies virtuales. Tiene también doce escenarios climáticos, áreas protegidas y un muestreo independiente de presencias y ausencias.
Úselo para probar NicheTune sin descargar nada. Los nichos de las especies se conocen: niches.csv los enumera y true_suitability.tif los cartografía, así que puede ver cuánto se acerca un modelo.
A continuación, ejecute “Calibrar un modelo de nicho” con las ocurrencias, el clima y el suelo, para la especie Virtualis montana.</translation>
    </message>
    <message>
      <source>Raster width, in cells</source>
      <translation>Anchura del ráster, en celdas</translation>
    </message>
    <message>
      <source>A larger number shows the same island in finer cells.</source>
      <translation>Un número mayor muestra la misma isla con celdas más finas.</translation>
    </message>
    <message>
      <source>Example data folder</source>
      <translation>Carpeta de datos de ejemplo</translation>
    </message>
    <message>
      <source>Where the files go.</source>
      <translation>Dónde se guardan los archivos.</translation>
    </message>
    <message>
      <source>Climate</source>
      <translation>Clima</translation>
    </message>
    <message>
      <source>Soil</source>
      <translation>Suelo</translation>
    </message>
    <message>
      <source>Future climate</source>
      <translation>Clima futuro</translation>
    </message>
    <message>
      <source>Elevation</source>
      <translation>Elevación</translation>
    </message>
    <message>
      <source>True suitability</source>
      <translation>Idoneidad verdadera</translation>
    </message>
    <message>
      <source>GBIF-style download</source>
      <translation>Descarga al estilo de GBIF</translation>
    </message>
    <message>
      <source>Climate scenarios</source>
      <translation>Escenarios climáticos</translation>
    </message>
    <message>
      <source>Protected areas</source>
      <translation>Áreas protegidas</translation>
    </message>
    <message>
      <source>Independent survey</source>
      <translation>Muestreo independiente</translation>
    </message>
    <message>
      <source>Example data</source>
      <translation>Datos de ejemplo</translation>
    </message>
    <message>
      <source>Import occurrences</source>
      <translation>Importar ocurrencias</translation>
    </message>
    <message>
      <source>gbif,darwin core,csv,excel,spreadsheet,swd,samples,records,clean</source>
      <translation>gbif,darwin core,csv,excel,hoja de cálculo,swd,muestras,registros,limpiar</translation>
    </message>
    <message>
      <source>Turns a GBIF download, Maxent samples file, CSV or spreadsheet into a point layer.
Use it to see your records on the map before modelling, and to learn which rows cannot be used. Give a GBIF download as it came, zipped or not.
Absences and rows without usable coordinates are always dropped. Fossils, captive records, records at 0°, 0° and uncertain ones are dropped unless you say otherwise. A second layer holds each dropped row with its reason.</source>
      <translation>Convierte una descarga de GBIF, un archivo de muestras de Maxent, un CSV o una hoja de cálculo en una capa de puntos.
Úselo para ver sus registros en el mapa antes de modelar y para saber qué filas no se pueden usar. Indique la descarga de GBIF tal como la recibió, comprimida o no.
Las ausencias y las filas sin coordenadas utilizables se descartan siempre. Los fósiles, los registros en cautiverio, los situados en 0°, 0° y los inciertos se descartan salvo que indique lo contrario. Una segunda capa contiene cada fila descartada con su motivo.</translation>
    </message>
    <message>
      <source>File of records</source>
      <translation>Archivo de registros</translation>
    </message>
    <message>
      <source>A GBIF download (simple or Darwin Core), a text table or a spreadsheet.</source>
      <translation>Una descarga de GBIF (simple o Darwin Core), una tabla de texto o una hoja de cálculo.</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tablas</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <source>Greatest coordinate uncertainty (metres)</source>
      <translation>Incertidumbre máxima de las coordenadas (metros)</translation>
    </message>
    <message>
      <source>Drop records whose coordinates are less accurate than this. Records that state no accuracy are kept, and 0 keeps all.</source>
      <translation>Descartar los registros con coordenadas menos precisas que esto. Los que no indican su precisión se conservan, y con 0 se conservan todos.</translation>
    </message>
    <message>
      <source>Drop fossils</source>
      <translation>Descartar fósiles</translation>
    </message>
    <message>
      <source>Drop records whose basisOfRecord is a fossil specimen.</source>
      <translation>Descartar los registros cuyo basisOfRecord sea un espécimen fósil.</translation>
    </message>
    <message>
      <source>Drop captive and cultivated records</source>
      <translation>Descartar registros en cautiverio y de cultivo</translation>
    </message>
    <message>
      <source>Drop living specimens, and records marked managed, captive or cultivated.</source>
      <translation>Descartar los especímenes vivos y los registros marcados como manejados, en cautiverio o cultivados.</translation>
    </message>
    <message>
      <source>Drop records at 0°, 0°</source>
      <translation>Descartar registros en 0°, 0°</translation>
    </message>
    <message>
      <source>Databases often put records without coordinates there.</source>
      <translation>Las bases de datos suelen situar ahí los registros sin coordenadas.</translation>
    </message>
    <message>
      <source>Sheet or layer</source>
      <translation>Hoja o capa</translation>
    </message>
    <message>
      <source>The name of the one to read, if several hold coordinates.</source>
      <translation>El nombre de la que se leerá, si varias contienen coordenadas.</translation>
    </message>
    <message>
      <source>Rasters that give the CRS</source>
      <translation>Rásteres que dan el SRC</translation>
    </message>
    <message>
      <source>Columns such as x and y are taken to be in their CRS, as in tuning.</source>
      <translation>Se supone que columnas como x e y están en su SRC, igual que al calibrar.</translation>
    </message>
    <message>
      <source>Occurrences ({name})</source>
      <translation>Ocurrencias ({name})</translation>
    </message>
    <message>
      <source>Sample background points</source>
      <translation>Muestrear puntos de fondo</translation>
    </message>
    <message>
      <source>pseudo-absence,random points,target group,bias file,kernel density,swd</source>
      <translation>pseudoausencia,puntos aleatorios,grupo objetivo,archivo de sesgo,densidad kernel,swd</translation>
    </message>
    <message>
      <source>Makes background points: evenly by area, or in proportion to sampling effort.
Use it to see or share the background, or to give it the same sampling bias as the records, so that the bias cancels out. Without a target group, the points are those that tuning draws by itself with the same seed.
A target group is the records of similar species, collected in the same way. They become the background as they are, repeats included, or are smoothed to a density from which cells are drawn.</source>
      <translation>Crea puntos de fondo: de manera uniforme por área o en proporción al esfuerzo de muestreo.
Úselo para ver o compartir el fondo, o para darle el mismo sesgo de muestreo que tienen los registros, de modo que el sesgo se anule. Sin grupo objetivo, los puntos son los mismos que la calibración extrae por sí sola con la misma semilla.
Un grupo objetivo son los registros de especies similares, recolectados de la misma forma. Pasan a ser el fondo tal como están, con sus repeticiones, o se suavizan en una densidad de la que se extraen celdas.</translation>
    </message>
    <message>
      <source>Target group records</source>
      <translation>Registros del grupo objetivo</translation>
    </message>
    <message>
      <source>Records of species that are sampled like yours. If there are more than the number of background points, that many are taken at random.</source>
      <translation>Registros de especies que se muestrean como la suya. Si superan el número de puntos de fondo, se toma esa cantidad al azar.</translation>
    </message>
    <message>
      <source>Smooth the target group over (metres)</source>
      <translation>Distancia de suavizado del grupo objetivo (metros)</translation>
    </message>
    <message>
      <source>The standard deviation of a Gaussian kernel. 0 uses the records as they are.</source>
      <translation>La desviación estándar de un kernel gaussiano. Con 0, los registros se usan tal como están.</translation>
    </message>
    <message>
      <source>Background points</source>
      <translation>Puntos de fondo</translation>
    </message>
    <message>
      <source>Points in the rasters' CRS, with a column for each predictor.</source>
      <translation>Puntos en el SRC de los rásteres, con una columna por predictor.</translation>
    </message>
    <message>
      <source>Prepared data</source>
      <translation>Datos preparados</translation>
    </message>
    <message>
      <source>Screen predictors for collinearity</source>
      <translation>Filtrar predictores por colinealidad</translation>
    </message>
    <message>
      <source>correlation,vif,variance inflation,collinearity,variable selection,heat map</source>
      <translation>correlación,vif,inflación de la varianza,colinealidad,selección de variables,mapa de calor</translation>
    </message>
    <message>
      <source>Measures correlation and variance inflation (VIF) among predictors, and suggests a subset with little of either.
Use it before tuning when predictors overlap in meaning, as the bioclimatic ones do. Collinear predictors blur importance and response curves, and mislead where their relation changes, as it may in a future climate.
The screen knows nothing of your species: name the predictors that matter to it under “Predictors to keep”, and their correlates go instead.
The output raster holds the subset and any categorical predictors, ready for “Tune a niche model”.</source>
      <translation>Mide la correlación y la inflación de la varianza (VIF) entre los predictores, y sugiere un subconjunto en el que ambas son bajas.
Úselo antes de calibrar cuando los predictores tengan significados redundantes, como ocurre con los bioclimáticos. Los predictores colineales confunden la importancia y las curvas de respuesta, e inducen a error donde su relación cambia, como puede suceder en un clima futuro.
El filtrado no sabe nada de su especie: indique los predictores que importan para ella en “Predictores que conservar”, y se descartarán en su lugar los correlacionados con ellos.
El ráster de salida contiene el subconjunto y los predictores categóricos que haya, listos para “Calibrar un modelo de nicho”.</translation>
    </message>
    <message>
      <source>Highest correlation</source>
      <translation>Correlación máxima</translation>
    </message>
    <message>
      <source>Of two predictors more correlated than this, in either sign, one is dropped.</source>
      <translation>De dos predictores con una correlación mayor que esta, sea cual sea su signo, se descarta uno.</translation>
    </message>
    <message>
      <source>Highest variance inflation factor</source>
      <translation>Factor de inflación de la varianza máximo</translation>
    </message>
    <message>
      <source>A VIF of 10 means that the other predictors explain 90% of a predictor.</source>
      <translation>Un VIF de 10 significa que los demás predictores explican el 90% de un predictor.</translation>
    </message>
    <message>
      <source>Correlation coefficient</source>
      <translation>Coeficiente de correlación</translation>
    </message>
    <message>
      <source>Spearman's compares ranks, in the VIF too, and suits skewed predictors.</source>
      <translation>El de Spearman compara rangos, también en el VIF, y conviene para predictores asimétricos.</translation>
    </message>
    <message>
      <source>Pearson</source>
      <translation>Pearson</translation>
    </message>
    <message>
      <source>Spearman</source>
      <translation>Spearman</translation>
    </message>
    <message>
      <source>Screened predictors</source>
      <translation>Predictores filtrados</translation>
    </message>
    <message>
      <source>The suggested predictors and the categorical ones, in the study area.</source>
      <translation>Los predictores sugeridos y los categóricos, en el área de estudio.</translation>
    </message>
    <message>
      <source>Screening results</source>
      <translation>Resultados del filtrado</translation>
    </message>
    <message>
      <source>A row a predictor: its VIF, its closest correlate, and why it was dropped.</source>
      <translation>Una fila por predictor: su VIF, el predictor más correlacionado con él y por qué se descartó.</translation>
    </message>
    <message>
      <source>Correlations</source>
      <translation>Correlaciones</translation>
    </message>
    <message>
      <source>A row for each pair of predictors, the most correlated first.</source>
      <translation>Una fila por par de predictores, empezando por los más correlacionados.</translation>
    </message>
    <message>
      <source>Heat map</source>
      <translation>Mapa de calor</translation>
    </message>
    <message>
      <source>A page with the correlations as a heat map, and the results.</source>
      <translation>Una página con las correlaciones en un mapa de calor y los resultados.</translation>
    </message>
    <message>
      <source>Selected predictors</source>
      <translation>Predictores seleccionados</translation>
    </message>
    <message>
      <source>Make a study area</source>
      <translation>Crear un área de estudio</translation>
    </message>
    <message>
      <source>accessible area,calibration,extent,buffer,convex hull,bounding box,ecoregions</source>
      <translation>área accesible,calibración,extensión,buffer,envolvente convexa,rectángulo delimitador,ecorregiones</translation>
    </message>
    <message>
      <source>Draws the area around the records from which background should come.
Use it when your rasters cover far more than the species could have reached. Background from a whole continent or planet inflates AUC.
Buffers are metres on the ellipsoid, whatever the records' CRS, and hold across the antimeridian and the poles. Choose one that reflects how far the species disperses. Or give a layer of regions, such as ecoregions, to keep those that hold records.</source>
      <translation>Traza alrededor de los registros el área de la que debe proceder el fondo.
Úselo cuando sus rásteres cubran mucho más de lo que la especie podría haber alcanzado. Un fondo de todo un continente o del planeta infla el AUC.
Los buffers se miden en metros sobre el elipsoide, sea cual sea el SRC de los registros, y son válidos a través del antimeridiano y de los polos. Elija uno que refleje la distancia de dispersión de la especie. O indique una capa de regiones, como ecorregiones, para conservar las que contengan registros.</translation>
    </message>
    <message>
      <source>Shape</source>
      <translation>Forma</translation>
    </message>
    <message>
      <source>Buffered points leave out wide gaps between records; a hull or box fills them.</source>
      <translation>Los puntos con buffer excluyen los grandes vacíos entre registros; una envolvente o un rectángulo los rellenan.</translation>
    </message>
    <message>
      <source>Buffer (metres)</source>
      <translation>Buffer (metros)</translation>
    </message>
    <message>
      <source>How far the area reaches beyond the records. Regions are not buffered.</source>
      <translation>Hasta dónde llega el área más allá de los registros. A las regiones no se les aplica buffer.</translation>
    </message>
    <message>
      <source>Regions</source>
      <translation>Regiones</translation>
    </message>
    <message>
      <source>For the last shape: polygons such as ecoregions, islands or river basins.</source>
      <translation>Para la última forma: polígonos como ecorregiones, islas o cuencas hidrográficas.</translation>
    </message>
    <message>
      <source>Study area</source>
      <translation>Área de estudio</translation>
    </message>
    <message>
      <source>Polygons to give as the study area of later steps.</source>
      <translation>Polígonos para usar como área de estudio en los pasos posteriores.</translation>
    </message>
    <message>
      <source>Thin occurrences</source>
      <translation>Filtrar ocurrencias espacialmente</translation>
    </message>
    <message>
      <source>spthin,rarefy,spatial filter,duplicates,sampling bias,distance</source>
      <translation>spthin,rarefacción,filtro espacial,duplicados,sesgo de muestreo,distancia</translation>
    </message>
    <message>
      <source>Keeps records that are a least distance apart, or one in each raster cell.
Use it when records crowd around roads, towns or field stations, so that a model would learn where people look instead of where the species lives.
Give a distance, predictor rasters, or both. With rasters, records on cells without values are dropped first. Each species is thinned by itself, at random, and the same seed keeps the same records.</source>
      <translation>Conserva los registros separados por una distancia mínima, o uno por celda del ráster.
Úselo cuando los registros se concentren cerca de carreteras, poblaciones o estaciones de campo, de modo que un modelo aprendería dónde se busca y no dónde vive la especie.
Indique una distancia, rásteres de predictores o ambos. Con rásteres, primero se descartan los registros en celdas sin valores. Cada especie se filtra por separado, al azar, y la misma semilla conserva los mismos registros.</translation>
    </message>
    <message>
      <source>Least distance (metres)</source>
      <translation>Distancia mínima (metros)</translation>
    </message>
    <message>
      <source>Measured on the ellipsoid, in any CRS. If it is not set, it is 10,000 without predictor rasters, and with them only their cells count.</source>
      <translation>Se mide sobre el elipsoide, en cualquier SRC. Si no se establece, es de 10 000 sin rásteres de predictores; con ellos, solo cuentan sus celdas.</translation>
    </message>
    <message>
      <source>Thinned occurrences</source>
      <translation>Ocurrencias filtradas</translation>
    </message>
    <message>
      <source>Choose the rasters first</source>
      <translation>Elija primero los rásteres</translation>
    </message>
    <message>
      <source>{id} has no parameter “{name}”.</source>
      <translation>{id} no tiene el parámetro “{name}”.</translation>
    </message>
    <message>
      <source>Did you mean {name}?</source>
      <translation>¿Quiso decir {name}?</translation>
    </message>
    <message>
      <source>Its parameters are: {names}.</source>
      <translation>Sus parámetros son: {names}.</translation>
    </message>
    <message>
      <source>Prepare</source>
      <translation>Preparación</translation>
    </message>
    <message>
      <source>Partition</source>
      <translation>Partición</translation>
    </message>
    <message>
      <source>Tune</source>
      <translation>Calibración</translation>
    </message>
    <message>
      <source>Evaluate</source>
      <translation>Evaluación</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>Predicción</translation>
    </message>
    <message>
      <source>Simulate</source>
      <translation>Simulación</translation>
    </message>
    <message>
      <source>Exchange</source>
      <translation>Intercambio</translation>
    </message>
    <message>
      <source>This dialog started from your last steps.</source>
      <translation>Este diálogo partió de sus últimos pasos.</translation>
    </message>
    <message>
      <source>Fold {n}</source>
      <translation>Pliegue {n}</translation>
    </message>
    <message>
      <source>Folds {n}, {m}, …</source>
      <translation>Pliegues {n}, {m}, …</translation>
    </message>
    <message>
      <source>No fold</source>
      <translation>Sin pliegue</translation>
    </message>
    <message>
      <source>Records: {n}</source>
      <translation>Registros: {n}</translation>
    </message>
    <message>
      <source>Background: {n}</source>
      <translation>Fondo: {n}</translation>
    </message>
    <message>
      <source>{name} must be a whole number.</source>
      <translation>{name} debe ser un número entero.</translation>
    </message>
    <message>
      <source>{name} must be a number.</source>
      <translation>{name} debe ser un número.</translation>
    </message>
    <message>
      <source>{name} must be true or false.</source>
      <translation>{name} debe ser true o false.</translation>
    </message>
    <message>
      <source>Unknown CRS “{crs}”. Give a code such as EPSG:4326.</source>
      <translation>SRC desconocido: “{crs}”. Indique un código como EPSG:4326.</translation>
    </message>
    <message>
      <source>The output {path} is also an input. Give the output another name.</source>
      <translation>La salida {path} es también una entrada. Dé otro nombre a la salida.</translation>
    </message>
    <message>
      <source>Cannot load {name}. Check its path and its kind of layer.</source>
      <translation>No se puede cargar {name}. Compruebe su ruta y su tipo de capa.</translation>
    </message>
    <message>
      <source>Cannot load “{entry}” of {name} as a raster. Check that the file is there and whole.</source>
      <translation>No se puede cargar “{entry}” de {name} como ráster. Compruebe que el archivo existe y está completo.</translation>
    </message>
    <message>
      <source>The raster “{name}” is not a plain file. Export it as a GeoTIFF first.</source>
      <translation>El ráster “{name}” no es un archivo simple. Expórtelo primero como GeoTIFF.</translation>
    </message>
    <message>
      <source>The layer “{name}” is being edited, so its file cannot be replaced. Stop editing it, or give the output another name.</source>
      <translation>La capa “{name}” está en edición, así que su archivo no se puede reemplazar. Termine la edición o dé otro nombre a la salida.</translation>
    </message>
    <message>
      <source>The model file is temporary: it goes when QGIS closes.</source>
      <translation>El archivo de modelo es temporal: desaparece al cerrar QGIS.</translation>
    </message>
    <message>
      <source>Cannot write a row of {name}: {reason}</source>
      <translation>No se puede escribir una fila de {name}: {reason}</translation>
    </message>
    <message>
      <source>HTML files</source>
      <translation>Archivos HTML</translation>
    </message>
    <message>
      <source>Give the same predictors, study area and species as you will give tune, and the folds equal its own. To tune on them, set its partition to “From a fold field or fold regions”, and give it the occurrences with folds, and either the preview or the background with folds.</source>
      <translation>Indique los mismos predictores, área de estudio y especie que usará al calibrar, y los pliegues serán iguales a los de la calibración. Para calibrar con ellos, elija la partición “De un campo o de regiones de pliegues” e indique las ocurrencias con pliegues, y la vista previa o el fondo con pliegues.</translation>
    </message>
    <message>
      <source>The background stays whole. Give the same predictors, study area and species as you will give tune, and the folds equal its own. To tune on them, give it the occurrences with folds, and set its partition to “From a fold field or fold regions”.</source>
      <translation>El fondo no se divide. Indique los mismos predictores, área de estudio y especie que usará al calibrar, y los pliegues serán iguales a los de la calibración. Para calibrar con ellos, indique las ocurrencias con pliegues y elija la partición “De un campo o de regiones de pliegues”.</translation>
    </message>
    <message>
      <source>Preview of the folds</source>
      <translation>Vista previa de los pliegues</translation>
    </message>
    <message>
      <source>Polygons with each fold's counts. Tune takes them as its fold regions.</source>
      <translation>Polígonos con los conteos de cada pliegue. La calibración los acepta como regiones de pliegues.</translation>
    </message>
    <message>
      <source>Occurrences with folds</source>
      <translation>Ocurrencias con pliegues</translation>
    </message>
    <message>
      <source>Every row of the occurrences, with its scheme and fold. Dropped rows have no fold.</source>
      <translation>Todas las filas de las ocurrencias, con su partición y su pliegue. Las filas descartadas no tienen pliegue.</translation>
    </message>
    <message>
      <source>Background with folds</source>
      <translation>Fondo con pliegues</translation>
    </message>
    <message>
      <source>Every row of the background, if that is given, with its scheme and fold.</source>
      <translation>Todas las filas del fondo, si se indicó, con su partición y su pliegue.</translation>
    </message>
    <message>
      <source>Folds ({scheme})</source>
      <translation>Pliegues ({scheme})</translation>
    </message>
    <message>
      <source>Records by fold ({scheme})</source>
      <translation>Registros por pliegue ({scheme})</translation>
    </message>
    <message>
      <source>Background by fold</source>
      <translation>Fondo por pliegue</translation>
    </message>
    <message>
      <source>OUTPUT_BACKGROUND is not written, since no BACKGROUND is given.</source>
      <translation>No se escribe OUTPUT_BACKGROUND, porque no se indicó BACKGROUND.</translation>
    </message>
    <message>
      <source>Predictor rasters</source>
      <translation>Rásteres de predictores</translation>
    </message>
    <message>
      <source>Rasters that hold the model's predictors, in any order. They are matched by name or bioclim number, and the model knows which are categorical.</source>
      <translation>Rásteres que contienen los predictores del modelo, en cualquier orden. Se emparejan por nombre o por número bioclim, y el modelo sabe cuáles son categóricos.</translation>
    </message>
    <message>
      <source>Rasters to carry over</source>
      <translation>Rásteres que se mantienen</translation>
    </message>
    <message>
      <source>Used only for predictors that the other rasters lack, such as today's soil and elevation beside a future climate.</source>
      <translation>Solo se usan para los predictores que falten en los demás rásteres, como el suelo y la elevación actuales junto a un clima futuro.</translation>
    </message>
    <message>
      <source>Pairs of the model's name and the given one, for those that do not match by themselves: temperature=tas, rain=future.tif:2 (that file's second band).</source>
      <translation>Pares del nombre en el modelo y el nombre indicado, para los que no se emparejen por sí solos: temperature=tas, rain=future.tif:2 (la segunda banda de ese archivo).</translation>
    </message>
    <message>
      <source>Which class is which</source>
      <translation>Correspondencia de clases</translation>
    </message>
    <message>
      <source>For a categorical predictor whose codes differ from the model's, pairs of the model's class and the raster's: soil:1=10, soil:Sand=20. The predictor's name alone says that its codes are the same.</source>
      <translation>Para un predictor categórico cuyos códigos difieren de los del modelo, pares de la clase del modelo y la del ráster: soil:1=10, soil:Sand=20. El nombre del predictor a solas indica que sus códigos son los mismos.</translation>
    </message>
    <message>
      <source>Go on when a predictor looks as if it were in other units than the model's, such as tenths of a degree or kelvins, or has no values at all.</source>
      <translation>Continuar cuando un predictor parezca estar en unidades distintas de las del modelo, como décimas de grado o kelvins, o no tenga ningún valor.</translation>
    </message>
    <message>
      <source>A candidate's name in the results table, such as fc.LQ_rm.2, or just LQ 2. By default, the selected one.</source>
      <translation>El nombre de un candidato en la tabla de resultados, como fc.LQ_rm.2, o simplemente LQ 2. Por defecto, el seleccionado.</translation>
    </message>
    <message>
      <source>One candidate, or their mean</source>
      <translation>Un candidato o la media de todos</translation>
    </message>
    <message>
      <source>The mean is taken on the output scale, over the candidates in the results table. Akaike weights leave out those without an AICc.</source>
      <translation>La media se calcula en la escala de salida, con los candidatos de la tabla de resultados. Los pesos de Akaike excluyen a los que no tienen AICc.</translation>
    </message>
    <message>
      <source>Folder of tuned species</source>
      <translation>Carpeta de especies calibradas</translation>
    </message>
    <message>
      <source>The output folder of tuning many species. Every finished species is used.</source>
      <translation>La carpeta de salida de la calibración de muchas especies. Se usan todas las especies terminadas.</translation>
    </message>
    <message>
      <source>Threshold rule</source>
      <translation>Regla de umbral</translation>
    </message>
    <message>
      <source>Threshold value</source>
      <translation>Valor del umbral</translation>
    </message>
    <message>
      <source>For the option of a given value: cells at or above it are in the range.</source>
      <translation>Para la opción de un valor dado: las celdas que lo alcanzan o superan quedan dentro de la distribución.</translation>
    </message>
    <message>
      <source>Cannot use “{text}” in PREDICTOR_NAMES. Name each predictor that is needed once at most, as in temperature=tas, rain=pr.</source>
      <translation>No se puede usar “{text}” en PREDICTOR_NAMES. Nombre cada predictor necesario una vez como máximo, como en temperature=tas, rain=pr.</translation>
    </message>
    <message>
      <source>Cannot use “{text}” in CLASS_CODES. Name each of the model's classes once at most, after its predictor, as in soil:1=10, soil:Sand=20.</source>
      <translation>No se puede usar “{text}” en CLASS_CODES. Nombre cada clase del modelo una vez como máximo, tras su predictor, como en soil:1=10, soil:Sand=20.</translation>
    </message>
    <message>
      <source>The name of one species to use. By default, all.</source>
      <translation>El nombre de una especie que usar. Por defecto, todas.</translation>
    </message>
    <message>
      <source>The records that are kept, with all their columns.</source>
      <translation>Los registros conservados, con todas sus columnas.</translation>
    </message>
    <message>
      <source>Dropped records</source>
      <translation>Registros descartados</translation>
    </message>
    <message>
      <source>Each dropped row, with its number in the input and the reason.</source>
      <translation>Cada fila descartada, con su número en la entrada y el motivo.</translation>
    </message>
    <message>
      <source>Number of records kept</source>
      <translation>Número de registros conservados</translation>
    </message>
    <message>
      <source>Number of records dropped</source>
      <translation>Número de registros descartados</translation>
    </message>
    <message>
      <source>The computer ran out of memory. Use fewer points, predictors or threads.</source>
      <translation>El equipo se quedó sin memoria. Use menos puntos, predictores o hilos.</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>Presente</translation>
    </message>
    <message>
      <source>Absent</source>
      <translation>Ausente</translation>
    </message>
    <message>
      <source>Novel: below -50</source>
      <translation>Novedoso: menos de -50</translation>
    </message>
    <message>
      <source>Novel: -50 to -10</source>
      <translation>Novedoso: de -50 a -10</translation>
    </message>
    <message>
      <source>Novel: -10 to 0</source>
      <translation>Novedoso: de -10 a 0</translation>
    </message>
    <message>
      <source>Familiar: 0 to 10</source>
      <translation>Conocido: de 0 a 10</translation>
    </message>
    <message>
      <source>Familiar: 10 to 50</source>
      <translation>Conocido: de 10 a 50</translation>
    </message>
    <message>
      <source>Familiar: 50 to 100</source>
      <translation>Conocido: de 50 a 100</translation>
    </message>
    <message>
      <source>Out of range: below -0.5</source>
      <translation>Fuera de rango: menos de -0.5</translation>
    </message>
    <message>
      <source>Out of range: -0.5 to -0.1</source>
      <translation>Fuera de rango: de -0.5 a -0.1</translation>
    </message>
    <message>
      <source>Out of range: -0.1 to 0</source>
      <translation>Fuera de rango: de -0.1 a 0</translation>
    </message>
    <message>
      <source>Familiar: 0 to 1</source>
      <translation>Conocido: de 0 a 1</translation>
    </message>
    <message>
      <source>New combination: 1 to 2</source>
      <translation>Combinación nueva: de 1 a 2</translation>
    </message>
    <message>
      <source>New combination: above 2</source>
      <translation>Combinación nueva: más de 2</translation>
    </message>
    <message>
      <source>4 or more</source>
      <translation>4 o más</translation>
    </message>
    <message>
      <source>Default settings</source>
      <translation>Configuración predeterminada</translation>
    </message>
    <message>
      <source>Selected candidate</source>
      <translation>Candidato seleccionado</translation>
    </message>
    <message>
      <source>Predictor fields (instead of rasters)</source>
      <translation>Campos de predictores (en lugar de rásteres)</translation>
    </message>
    <message>
      <source>Columns that hold predictor values in both the occurrences and the background.</source>
      <translation>Columnas que contienen valores de predictores tanto en las ocurrencias como en el fondo.</translation>
    </message>
    <message>
      <source>Categorical predictor fields</source>
      <translation>Campos de predictores categóricos</translation>
    </message>
    <message>
      <source>Columns that hold classes in both the occurrences and the background.</source>
      <translation>Columnas que contienen clases tanto en las ocurrencias como en el fondo.</translation>
    </message>
    <message>
      <source>How records are split for cross-validation. Blocks test transfer to new conditions, checkerboards test within the region, distance-matched folds test the map as it will be made, and jackknife suits under 25 records.</source>
      <translation>Cómo se dividen los registros para la validación cruzada. Los bloques prueban la transferencia a condiciones nuevas, los tableros de ajedrez prueban dentro de la región, los pliegues de distancias igualadas prueban el mapa tal como se hará y el jackknife conviene con menos de 25 registros.</translation>
    </message>
    <message>
      <source>Fold field</source>
      <translation>Campo de pliegues</translation>
    </message>
    <message>
      <source>For your own folds: the column of labels, by default “fold”. Background with a label in the same column is withheld with that fold.</source>
      <translation>Para sus propios pliegues: la columna de etiquetas, por defecto “fold”. El fondo con una etiqueta en la misma columna se reserva con ese pliegue.</translation>
    </message>
    <message>
      <source>Fold regions</source>
      <translation>Regiones de pliegues</translation>
    </message>
    <message>
      <source>For your own folds: polygons with a “fold” column that label their points.</source>
      <translation>Para sus propios pliegues: polígonos con una columna “fold” que etiquetan los puntos que contienen.</translation>
    </message>
    <message>
      <source>Records and background this close to a withheld record do not train its fold.</source>
      <translation>Los registros y puntos de fondo situados a esta distancia o menos de un registro reservado no se usan para entrenar su pliegue.</translation>
    </message>
    <message>
      <source>Feature class sets</source>
      <translation>Conjuntos de clases de funciones</translation>
    </message>
    <message>
      <source>The sets to try: L linear, Q quadratic, H hinge, P product, T threshold. In qgis_process and scripts, give names, not numbers: L,LQ,LQH.</source>
      <translation>Los conjuntos que se probarán: L lineal, Q cuadrática, H bisagra, P producto, T umbral. En qgis_process y en scripts, indique nombres, no números: L,LQ,LQH.</translation>
    </message>
    <message>
      <source>Regularisation multipliers</source>
      <translation>Multiplicadores de regularización</translation>
    </message>
    <message>
      <source>The multipliers to try; higher ones give simpler models. Commas separate them, unless there is a semicolon: 0.5,1 or 0,5; 1.</source>
      <translation>Los multiplicadores que se probarán; los más altos dan modelos más simples. Se separan con comas, salvo que haya un punto y coma: 0.5,1 o 0,5; 1.</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <source>The kind of model to tune.</source>
      <translation>El tipo de modelo que se calibrará.</translation>
    </message>
    <message>
      <source>Ensemble members</source>
      <translation>Miembros del ensamble</translation>
    </message>
    <message>
      <source>For an ensemble: two or more methods, by name. By default they are maxent and forest and, with a target group of many species, joint.</source>
      <translation>Para un ensamble: dos o más métodos, por su nombre. De forma predeterminada son maxent y forest y, con un grupo objetivo de muchas especies, joint.</translation>
    </message>
    <message>
      <source>Envelope percentiles</source>
      <translation>Percentiles de la envolvente</translation>
    </message>
    <message>
      <source>For the niche envelope: the lower percentiles to try; 5 means from 5 to 95.</source>
      <translation>Para la envolvente de nicho: los percentiles inferiores que se probarán; 5 significa de 5 a 95.</translation>
    </message>
    <message>
      <source>Add samples to the background</source>
      <translation>Añadir las muestras al fondo</translation>
    </message>
    <message>
      <source>Add records to the background where their values are new, as Maxent does.</source>
      <translation>Añadir los registros al fondo cuando sus valores sean nuevos, como hace Maxent.</translation>
    </message>
    <message>
      <source>Validate against each fold's own background</source>
      <translation>Validar con el fondo propio de cada pliegue</translation>
    </message>
    <message>
      <source>With spatial folds, compute AUC within the fold, not on all background.</source>
      <translation>Con pliegues espaciales, calcular el AUC dentro del pliegue y no con todo el fondo.</translation>
    </message>
    <message>
      <source>Likelihood behind AICc and BIC</source>
      <translation>Verosimilitud del AICc y el BIC</translation>
    </message>
    <message>
      <source>By default cells count by the area and sampling effort that the fit corrects for. Equal cells repeat ENMeval's values.</source>
      <translation>De forma predeterminada, las celdas cuentan según el área y el esfuerzo de muestreo que corrige el ajuste. Con celdas iguales se reproducen los valores de ENMeval.</translation>
    </message>
    <message>
      <source>Fit to the absences in the occurrences</source>
      <translation>Ajustar con las ausencias de las ocurrencias</translation>
    </message>
    <message>
      <source>For surveys that also record where the species was not found. The absences take the place of background, and maps show the probability of presence.</source>
      <translation>Para muestreos que registran también dónde no se encontró la especie. Las ausencias sustituyen al fondo, y los mapas muestran la probabilidad de presencia.</translation>
    </message>
    <message>
      <source>Repeat the whole choice without each fold, and score it on that fold. This score is not flattered by the choice. It needs at least three folds.</source>
      <translation>Repetir toda la elección sin cada pliegue y evaluarla en ese pliegue. La elección no infla esta puntuación. Necesita al menos tres pliegues.</translation>
    </message>
    <message>
      <source>Nested validation</source>
      <translation>Validación anidada</translation>
    </message>
    <message>
      <source>A row a fold: what was chosen without it, and the metrics on it.</source>
      <translation>Una fila por pliegue: lo que se eligió sin él y las métricas en él.</translation>
    </message>
    <message>
      <source>Nested validation AUC</source>
      <translation>AUC de validación anidada</translation>
    </message>
    <message>
      <source>Leave the records out of the model file</source>
      <translation>Excluir los registros del archivo de modelo</translation>
    </message>
    <message>
      <source>For sensitive species: the model file and figures hold no record's coordinates or predictor values, and no study area. Steps that need the records cannot use the file.</source>
      <translation>Para especies sensibles: el archivo de modelo y las figuras no contienen las coordenadas ni los valores de predictores de ningún registro, ni el área de estudio. Los pasos que necesitan los registros no pueden usar el archivo.</translation>
    </message>
    <message>
      <source>percentiles</source>
      <translation>percentiles</translation>
    </message>
    <message>
      <source>Where the species was recorded: a point layer in any CRS, or a table with coordinate columns (CSV, spreadsheet or GBIF download).</source>
      <translation>Dónde se registró la especie: una capa de puntos en cualquier SRC o una tabla con columnas de coordenadas (CSV, hoja de cálculo o descarga de GBIF).</translation>
    </message>
    <message>
      <source>Points that show the conditions available to the species. Repeats are kept, so a target group's records carry their sampling effort. A column bg_weight weights them.</source>
      <translation>Puntos que muestran las condiciones disponibles para la especie. Las repeticiones se conservan, de modo que los registros de un grupo objetivo reflejan su esfuerzo de muestreo. Una columna bg_weight los pondera.</translation>
    </message>
    <message>
      <source>Environmental rasters. Every band is a predictor, named by its description or its file. A band with category names is treated as categorical.</source>
      <translation>Rásteres ambientales. Cada banda es un predictor, que toma el nombre de su descripción o de su archivo. Una banda con nombres de categorías se trata como categórica.</translation>
    </message>
    <message>
      <source>Categorical predictor rasters</source>
      <translation>Rásteres de predictores categóricos</translation>
    </message>
    <message>
      <source>Rasters whose values are classes, such as land cover or soil type.</source>
      <translation>Rásteres cuyos valores son clases, como la cobertura o el tipo de suelo.</translation>
    </message>
    <message>
      <source>Bands to use (by default, all)</source>
      <translation>Bandas que usar (todas, si no se indican)</translation>
    </message>
    <message>
      <source>Names of the predictor rasters' bands, such as bio1,bio12. Only these are used, together with any that are marked as categorical or continuous by name.</source>
      <translation>Nombres de bandas de los rásteres de predictores, como bio1,bio12. Solo se usan estas, junto con las marcadas por su nombre como categóricas o continuas.</translation>
    </message>
    <message>
      <source>Categorical bands</source>
      <translation>Bandas categóricas</translation>
    </message>
    <message>
      <source>Names of the predictor rasters' bands whose values are classes, such as soil.</source>
      <translation>Nombres de las bandas de los rásteres de predictores cuyos valores son clases, como el suelo.</translation>
    </message>
    <message>
      <source>Continuous bands</source>
      <translation>Bandas continuas</translation>
    </message>
    <message>
      <source>Names of bands that are quantities, although they look like classes or have a legend.</source>
      <translation>Nombres de las bandas que son cantidades, aunque parezcan clases o tengan leyenda.</translation>
    </message>
    <message>
      <source>The names of predictors that stay in any case, with commas between them.</source>
      <translation>Los nombres de los predictores que se conservan en todo caso, separados por comas.</translation>
    </message>
    <message>
      <source>Predictors to keep</source>
      <translation>Predictores que conservar</translation>
    </message>
    <message>
      <source>Only cells whose centres lie in these polygons are used.</source>
      <translation>Solo se usan las celdas cuyo centro cae dentro de estos polígonos.</translation>
    </message>
    <message>
      <source>Number of background points</source>
      <translation>Número de puntos de fondo</translation>
    </message>
    <message>
      <source>How many cells to draw as background; all valid cells, if there are fewer.</source>
      <translation>Cuántas celdas extraer como fondo; si hay menos, todas las celdas válidas.</translation>
    </message>
    <message>
      <source>Sampling bias raster</source>
      <translation>Ráster de sesgo de muestreo</translation>
    </message>
    <message>
      <source>Relative sampling effort, on any grid. Cells are drawn in proportion to it.</source>
      <translation>Esfuerzo de muestreo relativo, en cualquier cuadrícula. Las celdas se extraen en proporción a él.</translation>
    </message>
    <message>
      <source>Accept the whole raster as the study area</source>
      <translation>Aceptar todo el ráster como área de estudio</translation>
    </message>
    <message>
      <source>Without a study area, the run stops if the records span under 1% of the valid cells, since a background this large inflates AUC. This lets it go on.</source>
      <translation>Sin área de estudio, la ejecución se detiene si los registros abarcan menos del 1% de las celdas válidas, pues un fondo tan amplio infla el AUC. Esta opción permite continuar.</translation>
    </message>
    <message>
      <source>Move records off NoData, up to (metres)</source>
      <translation>Desplazar los registros fuera de NoData, hasta (metros)</translation>
    </message>
    <message>
      <source>A record on NoData, as happens on coasts, moves to the centre of the nearest valid cell within this distance. With 0, it is dropped.</source>
      <translation>Un registro que cae en NoData, como ocurre en las costas, se desplaza al centro de la celda válida más próxima dentro de esta distancia. Con 0, se descarta.</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>Semilla aleatoria</translation>
    </message>
    <message>
      <source>The same seed gives the same random draws, and so the same results.</source>
      <translation>La misma semilla da las mismas extracciones aleatorias y, por tanto, los mismos resultados.</translation>
    </message>
    <message>
      <source>Threads</source>
      <translation>Hilos</translation>
    </message>
    <message>
      <source>How many cores to use. With 0, many species, null models and the bootstrap use every core that memory allows, and other work up to four. The number does not change the results.</source>
      <translation>Cuántos núcleos usar. Con 0, la calibración de muchas especies, los modelos nulos y el bootstrap usan todos los que permita la memoria, y las demás tareas, hasta cuatro. El número no cambia los resultados.</translation>
    </message>
    <message>
      <source>Species field</source>
      <translation>Campo de especie</translation>
    </message>
    <message>
      <source>The column of species names, or “none”. By default, it is found by name or content.</source>
      <translation>La columna de los nombres de especie, o “none”. De forma predeterminada, se busca por su nombre o su contenido.</translation>
    </message>
    <message>
      <source>The name of the species to use, when the occurrences hold several.</source>
      <translation>El nombre de la especie que se usará, cuando las ocurrencias contienen varias.</translation>
    </message>
    <message>
      <source>Pool all species</source>
      <translation>Agrupar todas las especies</translation>
    </message>
    <message>
      <source>Treat all records as one species, such as a complex or a list of synonyms.</source>
      <translation>Tratar todos los registros como una sola especie, por ejemplo un complejo o una lista de sinónimos.</translation>
    </message>
    <message>
      <source>Presence field</source>
      <translation>Campo de presencia</translation>
    </message>
    <message>
      <source>The column that tells presences from absences (1 and 0, yes and no, or counts), or “none” if every row is a presence. By default, one named presence, occ, occurrenceStatus or the like.</source>
      <translation>La columna que distingue presencias de ausencias (1 y 0, yes y no, o conteos), o “none” si todas las filas son presencias. De forma predeterminada, una llamada presence, occ, occurrenceStatus o similar.</translation>
    </message>
    <message>
      <source>Coordinate accuracy field</source>
      <translation>Campo de precisión de las coordenadas</translation>
    </message>
    <message>
      <source>The column of the coordinates' uncertainty in metres, or “none”. By default, GBIF's or iNaturalist's, or one named accuracy or uncertainty.</source>
      <translation>La columna de la incertidumbre de las coordenadas en metros, o “none”. De forma predeterminada, la de GBIF o iNaturalist, o una llamada accuracy o uncertainty.</translation>
    </message>
    <message>
      <source>X or longitude field</source>
      <translation>Campo X o de longitud</translation>
    </message>
    <message>
      <source>For tables without geometry. By default, one named longitude, lon, x or the like.</source>
      <translation>Para tablas sin geometría. Por defecto, uno llamado longitude, lon, x o similar.</translation>
    </message>
    <message>
      <source>Y or latitude field</source>
      <translation>Campo Y o de latitud</translation>
    </message>
    <message>
      <source>For tables without geometry. By default, one named latitude, lat, y or the like.</source>
      <translation>Para tablas sin geometría. Por defecto, uno llamado latitude, lat, y o similar.</translation>
    </message>
    <message>
      <source>CRS of the coordinate fields</source>
      <translation>SRC de los campos de coordenadas</translation>
    </message>
    <message>
      <source>For tables without a CRS. By default, longitude and latitude are EPSG:4326, and x and y are in the rasters' CRS.</source>
      <translation>Para tablas sin SRC. Por defecto, longitude y latitude están en EPSG:4326, y x e y, en el SRC de los rásteres.</translation>
    </message>
    <message>
      <source>Text encoding</source>
      <translation>Codificación del texto</translation>
    </message>
    <message>
      <source>For text tables that are not in UTF-8: cp1252 or utf-16, for example.</source>
      <translation>Para tablas de texto que no estén en UTF-8: por ejemplo, cp1252 o utf-16.</translation>
    </message>
    <message>
      <source>Block orientation</source>
      <translation>Orientación de los bloques</translation>
    </message>
    <message>
      <source>The axis along which the records are halved first, and the one that halves each half.</source>
      <translation>El eje por el que los registros se dividen primero en dos mitades, y el que divide cada mitad.</translation>
    </message>
    <message>
      <source>Checkerboard square size, in cells</source>
      <translation>Tamaño de casilla del tablero, en celdas</translation>
    </message>
    <message>
      <source>The width of a checkerboard square, in raster cells.</source>
      <translation>La anchura de una casilla del tablero de ajedrez, en celdas del ráster.</translation>
    </message>
    <message>
      <source>Coarse square size, in fine squares</source>
      <translation>Tamaño de casilla gruesa, en casillas finas</translation>
    </message>
    <message>
      <source>The width of the second level's squares, which turn two folds into four.</source>
      <translation>La anchura de las casillas del segundo nivel, que convierten dos pliegues en cuatro.</translation>
    </message>
    <message>
      <source>Number of folds</source>
      <translation>Número de pliegues</translation>
    </message>
    <message>
      <source>For random and distance-matched folds, sized blocks and environmental clusters.</source>
      <translation>Para pliegues aleatorios y de distancias igualadas, bloques de tamaño dado y conglomerados ambientales.</translation>
    </message>
    <message>
      <source>Side of sized blocks (metres; 0 to estimate)</source>
      <translation>Lado de los bloques de tamaño dado (metros; 0 para estimarlo)</translation>
    </message>
    <message>
      <source>At 0, the side is the distance over which the predictors are autocorrelated.</source>
      <translation>Con 0, el lado es la distancia a la que los predictores están autocorrelacionados.</translation>
    </message>
    <message>
      <source>Selection rule</source>
      <translation>Regla de selección</translation>
    </message>
    <message>
      <source>How one candidate is chosen. Ties go to the simpler model. In place of AICc, trees are chosen by validation AUC, and an ensemble is kept whole.</source>
      <translation>Cómo se elige un candidato. Los empates se resuelven a favor del modelo más simple. En lugar del AICc, los árboles se eligen por el AUC de validación, y un ensamble se conserva entero.</translation>
    </message>
    <message>
      <source>Output scale</source>
      <translation>Escala de salida</translation>
    </message>
    <message>
      <source>Cloglog and logistic run from 0 to 1, cumulative from 0 to 100, and raw sums to 1 over the background. All rank places alike.</source>
      <translation>La cloglog y la logística van de 0 a 1; la acumulativa, de 0 a 100; y la bruta suma 1 sobre el fondo. Todas ordenan igual los lugares.</translation>
    </message>
    <message>
      <source>Clamp predictions</source>
      <translation>Aplicar clamping a las predicciones</translation>
    </message>
    <message>
      <source>Hold predictors and features to their training ranges, instead of extrapolating.</source>
      <translation>Limitar los predictores y las funciones a sus rangos de entrenamiento, en lugar de extrapolar.</translation>
    </message>
    <message>
      <source>NicheTune model</source>
      <translation>Modelo de NicheTune</translation>
    </message>
    <message>
      <source>Maxent lambdas files</source>
      <translation>Archivos lambdas de Maxent</translation>
    </message>
    <message>
      <source>A .nichetune file from an earlier run. The dialog offers the one that was made last.</source>
      <translation>Un archivo .nichetune de una ejecución anterior. El diálogo ofrece el último que se creó.</translation>
    </message>
    <message>
      <source>Folder for the figures</source>
      <translation>Carpeta para las figuras</translation>
    </message>
    <message>
      <source>Every figure as SVG, with editable text, and as PNG at 300 dots an inch.</source>
      <translation>Cada figura en SVG, con texto editable, y en PNG a 300 puntos por pulgada.</translation>
    </message>
    <message>
      <source>Compare selection criteria</source>
      <translation>Comparar criterios de selección</translation>
    </message>
    <message>
      <source>warren,seifert,aicc,bic,auc,simulation,model complexity,known truth</source>
      <translation>warren,seifert,aicc,bic,auc,simulación,complejidad del modelo,verdad conocida</translation>
    </message>
    <message>
      <source>Tests which selection criterion recovers a known truth on your species and landscape.
Use it to choose or defend the selection rule for tuning. It repeats Warren and Seifert's (2011) experiment: Maxent fits of the model's records stand as truths, records are drawn from each, and AICc, BIC and three kinds of AUC each choose among new fits.
The choices are scored against the truth for suitability (I), the ranking of cells (RR) and the predictors' importance (M), and in the future if you give one.
The defaults make ten trials at each sample size. Raise the replicates before you rely on small differences.</source>
      <translation>Prueba qué criterio de selección recupera un modelo verdadero conocido con su especie y su paisaje.
Úselo para elegir o justificar la regla de selección de la calibración. Repite el experimento de Warren y Seifert (2011): unos ajustes de Maxent a los registros del modelo hacen de modelos verdaderos, se extraen registros de cada uno, y el AICc, el BIC y tres tipos de AUC eligen, cada uno, entre nuevos ajustes.
Las elecciones se comparan con el modelo verdadero en cuanto a la idoneidad (I), el orden de las celdas (RR) y la importancia de los predictores (M), y también en el futuro si indica uno.
Los valores predeterminados hacen diez ensayos por tamaño de muestra. Aumente las réplicas antes de confiar en diferencias pequeñas.</translation>
    </message>
    <message>
      <source>A scenario in which the fits are scored too. Give predictors that it lacks as STATIC_PREDICTORS. When it is given, PREDICTOR_NAMES applies to it alone.</source>
      <translation>Un escenario en el que también se evalúan los ajustes. Indique los predictores que le falten en STATIC_PREDICTORS. Cuando se indica, PREDICTOR_NAMES se aplica solo a él.</translation>
    </message>
    <message>
      <source>Sample sizes</source>
      <translation>Tamaños de muestra</translation>
    </message>
    <message>
      <source>How many records to draw from each truth, with commas between the sizes.</source>
      <translation>Cuántos registros extraer de cada modelo verdadero, con los tamaños separados por comas.</translation>
    </message>
    <message>
      <source>Replicates</source>
      <translation>Réplicas</translation>
    </message>
    <message>
      <source>How many trials to run for each truth and sample size.</source>
      <translation>Cuántos ensayos ejecutar por modelo verdadero y tamaño de muestra.</translation>
    </message>
    <message>
      <source>Also compare the rules that use block folds</source>
      <translation>Comparar también las reglas que usan pliegues en bloques</translation>
    </message>
    <message>
      <source>Adds the four rules that cross-validate, and Maxent's default settings. Each trial then makes six times as many fits.</source>
      <translation>Añade las cuatro reglas con validación cruzada y la configuración predeterminada de Maxent. Cada ensayo hace entonces seis veces más ajustes.</translation>
    </message>
    <message>
      <source>Criteria</source>
      <translation>Criterios</translation>
    </message>
    <message>
      <source>A row for each criterion and sample size, with the scores of its choices.</source>
      <translation>Una fila por criterio y tamaño de muestra, con las puntuaciones de sus elecciones.</translation>
    </message>
    <message>
      <source>Every fit</source>
      <translation>Todos los ajustes</translation>
    </message>
    <message>
      <source>A row for each candidate of each trial, with its scores and niche breadth.</source>
      <translation>Una fila por candidato de cada ensayo, con sus puntuaciones y su amplitud de nicho.</translation>
    </message>
    <message>
      <source>The paper's figures and tests, for this species.</source>
      <translation>Las figuras y pruebas del artículo, para esta especie.</translation>
    </message>
    <message>
      <source>Simulated fits</source>
      <translation>Ajustes simulados</translation>
    </message>
    <message>
      <source>Class sets with commas between them, such as LQ,LQH. By default, Maxent's own for the number of records.</source>
      <translation>Conjuntos de clases separados por comas, como LQ,LQH. Por defecto, el que usa Maxent para el número de registros.</translation>
    </message>
    <message>
      <source>Multipliers of the truths</source>
      <translation>Multiplicadores de los modelos verdaderos</translation>
    </message>
    <message>
      <source>The model's records are fitted at each of these, to make truths of any complexity.</source>
      <translation>Los registros del modelo se ajustan con cada uno de ellos, para crear modelos verdaderos de cualquier complejidad.</translation>
    </message>
    <message>
      <source>Multipliers of the candidates</source>
      <translation>Multiplicadores de los candidatos</translation>
    </message>
    <message>
      <source>The simulated records are fitted at each of these, and the criteria choose one.</source>
      <translation>Los registros simulados se ajustan con cada uno de ellos, y los criterios eligen uno.</translation>
    </message>
    <message>
      <source>Feature class sets of the truths</source>
      <translation>Conjuntos de clases de funciones de los modelos verdaderos</translation>
    </message>
    <message>
      <source>Feature class sets of the candidates</source>
      <translation>Conjuntos de clases de funciones de los candidatos</translation>
    </message>
    <message>
      <source>Records withheld for testing (%)</source>
      <translation>Registros reservados para la prueba (%)</translation>
    </message>
    <message>
      <source>The share of each trial's records that its candidates are not fitted to.</source>
      <translation>La proporción de los registros de cada ensayo que no se usa para ajustar sus candidatos.</translation>
    </message>
    <message>
      <source>Most cells in the landscape</source>
      <translation>Máximo de celdas en el paisaje</translation>
    </message>
    <message>
      <source>If the rasters have more valid cells, a seeded sample of this many stands in for them, so that time and memory do not grow with the rasters.</source>
      <translation>Si los rásteres tienen más celdas válidas, las sustituye una muestra de este tamaño obtenida con la semilla, para que el tiempo y la memoria no crezcan con los rásteres.</translation>
    </message>
    <message>
      <source>sample sizes</source>
      <translation>tamaños de muestra</translation>
    </message>
    <message>
      <source>Write SAMPLE_SIZES as whole numbers without thousands separators: 100,1000.</source>
      <translation>Escriba SAMPLE_SIZES como números enteros sin separadores de miles: 100,1000.</translation>
    </message>
    <message>
      <source>Simulate occurrences</source>
      <translation>Simular ocurrencias</translation>
    </message>
    <message>
      <source>virtual species,resample from raster,enmtools,random points,sampling bias</source>
      <translation>especies virtuales,remuestrear desde ráster,enmtools,puntos aleatorios,sesgo de muestreo</translation>
    </message>
    <message>
      <source>Draws records with a chance in proportion to raw suitability.
Use it to make a virtual species whose truth you know, and see how well a method, a sample size or a biased survey recovers it.
Give either a raw suitability raster, or a model file with its predictor rasters. A NicheTune map on another scale than raw is refused.
Records lie at cell centres. When you tune them, turn off “Add samples to the background”.</source>
      <translation>Extrae registros con una probabilidad proporcional a la idoneidad bruta.
Úselo para crear una especie virtual cuyo nicho verdadero conoce, y ver en qué medida lo recupera un método, un tamaño de muestra o un muestreo sesgado.
Indique un ráster de idoneidad bruta, o bien un archivo de modelo con sus rásteres de predictores. Se rechaza un mapa de NicheTune en una escala distinta de la bruta.
Los registros se sitúan en el centro de las celdas. Al calibrar con ellos, desactive “Añadir las muestras al fondo”.</translation>
    </message>
    <message>
      <source>Raw suitability</source>
      <translation>Idoneidad bruta</translation>
    </message>
    <message>
      <source>Values from 0 up, in proportion to the chance of a record.</source>
      <translation>Valores de 0 en adelante, proporcionales a la probabilidad de un registro.</translation>
    </message>
    <message>
      <source>Band</source>
      <translation>Banda</translation>
    </message>
    <message>
      <source>The band to draw from, if the raster has several.</source>
      <translation>La banda de la que extraer, si el ráster tiene varias.</translation>
    </message>
    <message>
      <source>Model file (instead of a raster)</source>
      <translation>Archivo de modelo (en lugar de un ráster)</translation>
    </message>
    <message>
      <source>A .nichetune file, whose raw prediction on the predictor rasters is used.</source>
      <translation>Un archivo .nichetune, del que se usa la predicción bruta sobre los rásteres de predictores.</translation>
    </message>
    <message>
      <source>Number of records</source>
      <translation>Número de registros</translation>
    </message>
    <message>
      <source>How many records to draw.</source>
      <translation>Cuántos registros extraer.</translation>
    </message>
    <message>
      <source>Draw with replacement</source>
      <translation>Extraer con reemplazo</translation>
    </message>
    <message>
      <source>A cell can hold several records, which keeps them in exact proportion to suitability. Without it, each cell is drawn once at most.</source>
      <translation>Una celda puede contener varios registros, lo que los mantiene en proporción exacta a la idoneidad. Sin esta opción, cada celda se extrae una vez como máximo.</translation>
    </message>
    <message>
      <source>Weigh cells by their true area</source>
      <translation>Ponderar las celdas por su área real</translation>
    </message>
    <message>
      <source>Treat suitability as records per square kilometre, not per cell. It matters on a grid in degrees that spans many latitudes.</source>
      <translation>Tratar la idoneidad como registros por kilómetro cuadrado y no por celda. Importa en una cuadrícula en grados que abarque muchas latitudes.</translation>
    </message>
    <message>
      <source>The name to give the simulated species.</source>
      <translation>El nombre que se dará a la especie simulada.</translation>
    </message>
    <message>
      <source>Simulated occurrences</source>
      <translation>Ocurrencias simuladas</translation>
    </message>
    <message>
      <source>A point for each record, in the order of drawing.</source>
      <translation>Un punto por registro, en el orden de extracción.</translation>
    </message>
    <message>
      <source>Select another candidate</source>
      <translation>Seleccionar otro candidato</translation>
    </message>
    <message>
      <source>model selection,rule,aicc,bic,auc,omission,choose</source>
      <translation>selección de modelos,regla,aicc,bic,auc,omisión,elegir</translation>
    </message>
    <message>
      <source>Selects a candidate by another rule or by name, and saves a new model file.
Use it when the results table or the report speaks for other settings, or to see whether a conclusion depends on the rule. Nothing is fitted again: the model file holds every candidate.
Choose the rule before you look at test data, or their scores will be optimistic.</source>
      <translation>Selecciona un candidato con otra regla o por su nombre, y guarda un nuevo archivo de modelo.
Úselo cuando la tabla de resultados o el informe aconsejen otra configuración, o para ver si una conclusión depende de la regla. No se vuelve a ajustar nada: el archivo de modelo contiene todos los candidatos.
Elija la regla antes de mirar los datos de prueba, o sus puntuaciones serán optimistas.</translation>
    </message>
    <message>
      <source>Or the candidate named</source>
      <translation>O el candidato llamado</translation>
    </message>
    <message>
      <source>A name in the results table, such as fc.LQ_rm.2, or just LQ 2. It takes the place of the rule.</source>
      <translation>Un nombre de la tabla de resultados, como fc.LQ_rm.2, o simplemente LQ 2. Sustituye a la regla.</translation>
    </message>
    <message>
      <source>The same candidates, with the new selection.</source>
      <translation>Los mismos candidatos, con la nueva selección.</translation>
    </message>
    <message>
      <source>A row a candidate, with the new selection marked.</source>
      <translation>Una fila por candidato, con la nueva selección marcada.</translation>
    </message>
    <message>
      <source>Select predictors by validation</source>
      <translation>Seleccionar predictores por validación</translation>
    </message>
    <message>
      <source>variable selection,backward elimination,stepwise,nested cross-validation</source>
      <translation>selección de variables,eliminación hacia atrás,por pasos,validación cruzada anidada</translation>
    </message>
    <message>
      <source>Drops predictors one at a time, and keeps the fewest that predict withheld records about as well as any set.
Use it when you have more predictors than your records can support. It takes the same records, folds and candidates as “Tune a niche model”, to which the output raster goes next.
The choice inflates its own folds' scores. For a score to report, tick “Nested validation”.</source>
      <translation>Descarta predictores de uno en uno, y conserva el menor número que predice los registros reservados casi tan bien como cualquier conjunto.
Úselo cuando tenga más predictores de los que admiten sus registros. Toma los mismos registros, pliegues y candidatos que “Calibrar un modelo de nicho”, adonde va después el ráster de salida.
La elección infla las puntuaciones de sus propios pliegues. Para obtener una que pueda publicar, marque “Validación anidada”.</translation>
    </message>
    <message>
      <source>The selected predictors in the study area. It needs predictor rasters.</source>
      <translation>Los predictores seleccionados en el área de estudio. Necesita rásteres de predictores.</translation>
    </message>
    <message>
      <source>Predictor selection</source>
      <translation>Selección de predictores</translation>
    </message>
    <message>
      <source>A row for each number of predictors, with its metrics.</source>
      <translation>Una fila por cada número de predictores, con sus métricas.</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Figura</translation>
    </message>
    <message>
      <source>The validation AUC against the predictors left.</source>
      <translation>El AUC de validación frente a los predictores restantes.</translation>
    </message>
    <message>
      <source>Tune a niche model</source>
      <translation>Calibrar un modelo de nicho</translation>
    </message>
    <message>
      <source>enmeval,aicc,cross-validation,species distribution,suitability,regularisation</source>
      <translation>enmeval,aicc,validación cruzada,distribución de especies,idoneidad,regularización</translation>
    </message>
    <message>
      <source>Fits Maxent models over a grid of feature classes and multipliers, selects one, and maps it. It can also fit forests, boosted trees and ensembles.
Use it when you have one species' records and predictor rasters on one grid. Maxent's default settings often overfit; this finds settings that suit your data, as R's ENMeval does.
One record a cell is kept, and background is drawn from the valid cells of the study area. The log accounts for every record and compares the selected candidate with the default settings.
Keep the model file: it holds every candidate, and later steps start from it.</source>
      <translation>Ajusta modelos de Maxent en una malla de clases de funciones y multiplicadores, selecciona uno y lo cartografía. También puede ajustar bosques, árboles potenciados y ensambles.
Úselo cuando tenga los registros de una especie y rásteres de predictores con la misma cuadrícula. La configuración predeterminada de Maxent suele sobreajustar; este algoritmo busca una adecuada para sus datos, como hace ENMeval en R.
Se conserva un registro por celda, y el fondo se extrae de las celdas válidas del área de estudio. Los mensajes de registro dan cuenta de cada ocurrencia y comparan el candidato seleccionado con la configuración predeterminada.
Conserve el archivo de modelo: contiene todos los candidatos, y los pasos posteriores parten de él.</translation>
    </message>
    <message>
      <source>A row a candidate, with its metrics.</source>
      <translation>Una fila por candidato, con sus métricas.</translation>
    </message>
    <message>
      <source>Results by fold</source>
      <translation>Resultados por pliegue</translation>
    </message>
    <message>
      <source>A row for each candidate and fold, with the fit's optimality.</source>
      <translation>Una fila por candidato y pliegue, con la optimalidad del ajuste.</translation>
    </message>
    <message>
      <source>The selected candidate's map. It needs predictor rasters.</source>
      <translation>El mapa del candidato seleccionado. Necesita rásteres de predictores.</translation>
    </message>
    <message>
      <source>Every candidate, its scores and the training samples, for later steps.</source>
      <translation>Todos los candidatos, sus puntuaciones y las muestras de entrenamiento, para los pasos posteriores.</translation>
    </message>
    <message>
      <source>A page on what was selected and why, with figures and a methods paragraph.</source>
      <translation>Una página sobre qué se seleccionó y por qué, con figuras y un párrafo de métodos.</translation>
    </message>
    <message>
      <source>SUITABILITY needs predictor rasters. Leave it out, or give PREDICTORS.</source>
      <translation>SUITABILITY necesita rásteres de predictores. Omítalo o indique PREDICTORS.</translation>
    </message>
    <message>
      <source>Tune many species</source>
      <translation>Calibrar muchas especies</translation>
    </message>
    <message>
      <source>enmeval,batch,atlas,multi-species,target group,dask,cluster,resume</source>
      <translation>enmeval,lotes,atlas,multiespecie,grupo objetivo,dask,clúster,reanudar</translation>
    </message>
    <message>
      <source>Tunes a niche model for every species in the occurrences, each into its own folder, and sums them up in one table.
Use it for an atlas or a conservation plan. Predictors are read once. The background is shared, or is the target group, or lies within a distance of each species' records.
One species' failure never stops the others. Run it again on the same folder to go on after a cancel or a crash: finished species stay, those whose data or settings changed are redone, and those no longer in the occurrences are set aside.
Species run on every core or, given a scheduler's address, on a Dask cluster.</source>
      <translation>Calibra un modelo de nicho para cada especie de los registros, cada una en su carpeta, y las resume en una tabla.
Úselo para un atlas o un plan de conservación. Los predictores se leen una sola vez. El fondo es compartido, o es el grupo objetivo, o queda a cierta distancia de los registros de cada especie.
El fallo de una especie nunca detiene a las demás. Ejecútelo de nuevo en la misma carpeta para continuar tras una cancelación o una caída: las especies terminadas se conservan, se rehacen aquellas cuyos datos o ajustes cambiaron y se apartan las que ya no están en los registros.
Las especies se procesan en todos los núcleos o, dada la dirección de un planificador, en un clúster de Dask.</translation>
    </message>
    <message>
      <source>Gets a folder a species and an index page. Name it again to resume a run.</source>
      <translation>Recibe una carpeta por especie y una página de índice. Indíquela de nuevo para reanudar una ejecución.</translation>
    </message>
    <message>
      <source>Use the sites of all species' records as the background</source>
      <translation>Usar como fondo los sitios de los registros de todas las especies</translation>
    </message>
    <message>
      <source>A target group's sites share each species' sampling bias, and so offset it.</source>
      <translation>Los sitios de un grupo objetivo comparten el sesgo de muestreo de cada especie, y así lo compensan.</translation>
    </message>
    <message>
      <source>Target group field</source>
      <translation>Campo del grupo objetivo</translation>
    </message>
    <message>
      <source>With POOL_BACKGROUND: a column that tells birds from plants, for example. Each species gets the sites of the species that share its value.</source>
      <translation>Con POOL_BACKGROUND: una columna que distinga, por ejemplo, aves de plantas. Cada especie recibe los sitios de las especies que comparten su valor.</translation>
    </message>
    <message>
      <source>Count a target group's site once for each record</source>
      <translation>Contar cada sitio del grupo objetivo una vez por registro</translation>
    </message>
    <message>
      <source>With POOL_BACKGROUND: as in the ENMeval paper. By default each site counts once, which predicts better.</source>
      <translation>Con POOL_BACKGROUND: como en el artículo de ENMeval. De forma predeterminada cada sitio cuenta una vez, lo que predice mejor.</translation>
    </message>
    <message>
      <source>Background within this distance of each species (metres)</source>
      <translation>Fondo dentro de esta distancia de cada especie (metros)</translation>
    </message>
    <message>
      <source>Each species' study area is then what lies this close to its records, within any study area given, and its map covers that. With 0, all species share one background.</source>
      <translation>El área de estudio de cada especie es entonces lo que queda a esta distancia de sus registros, dentro del área de estudio dada, y su mapa cubre eso. Con 0, todas las especies comparten un fondo.</translation>
    </message>
    <message>
      <source>Use jackknife folds below this many records</source>
      <translation>Usar pliegues jackknife por debajo de este número de registros</translation>
    </message>
    <message>
      <source>25 is usual. With 0, every species gets the partition chosen above.</source>
      <translation>Lo habitual es 25. Con 0, todas las especies usan la partición elegida arriba.</translation>
    </message>
    <message>
      <source>Scenarios to project to</source>
      <translation>Escenarios a los que proyectar</translation>
    </message>
    <message>
      <source>Each stack is a scenario, and so are the single layers of one folder. Every species gets a map of each. For range change, use nichetune:scenarios.</source>
      <translation>Cada ráster multibanda es un escenario, y también lo son las capas sueltas de una carpeta. Cada especie recibe un mapa de cada uno. Para el cambio de distribución, use nichetune:scenarios.</translation>
    </message>
    <message>
      <source>Write a report for each species</source>
      <translation>Escribir un informe para cada especie</translation>
    </message>
    <message>
      <source>Adds report.html to each folder, which takes some seconds a species.</source>
      <translation>Añade report.html a cada carpeta, lo que lleva unos segundos por especie.</translation>
    </message>
    <message>
      <source>Dask scheduler</source>
      <translation>Planificador de Dask</translation>
    </message>
    <message>
      <source>An address such as tcp://host:8786. Its workers must see the rasters and the output folder under the same paths. Empty runs on this computer.</source>
      <translation>Una dirección como tcp://host:8786. Sus nodos de trabajo deben ver los rásteres y la carpeta de salida en las mismas rutas. Si se deja vacío, se ejecuta en este equipo.</translation>
    </message>
    <message>
      <source>A row a species: its status, and its selected and default candidates.</source>
      <translation>Una fila por especie: su estado y sus candidatos seleccionado y predeterminado.</translation>
    </message>
    <message>
      <source>Index page</source>
      <translation>Página de índice</translation>
    </message>
    <message>
      <source>Species done</source>
      <translation>Especies terminadas</translation>
    </message>
    <message>
      <source>Species skipped</source>
      <translation>Especies omitidas</translation>
    </message>
    <message>
      <source>Species failed</source>
      <translation>Especies fallidas</translation>
    </message>
    <message>
      <source>Species summary</source>
      <translation>Resumen de especies</translation>
    </message>
    <message>
      <source>The models and maps go to a temporary folder, which is deleted when QGIS ends. To keep them, and to be able to resume, name OUTPUT_FOLDER.</source>
      <translation>Los modelos y los mapas van a una carpeta temporal, que se borra al cerrar QGIS. Para conservarlos y poder reanudar, indique OUTPUT_FOLDER.</translation>
    </message>
    <message>
      <source>AICc</source>
      <translation>AICc</translation>
    </message>
    <message>
      <source>BIC</source>
      <translation>BIC</translation>
    </message>
    <message>
      <source>Training AUC</source>
      <translation>AUC de entrenamiento</translation>
    </message>
    <message>
      <source>Test AUC</source>
      <translation>AUC de prueba</translation>
    </message>
    <message>
      <source>AUC difference</source>
      <translation>Diferencia de AUC</translation>
    </message>
    <message>
      <source>Block AUC</source>
      <translation>AUC en bloques</translation>
    </message>
    <message>
      <source>Block AUC difference</source>
      <translation>Diferencia de AUC en bloques</translation>
    </message>
    <message>
      <source>Block omission, AUC</source>
      <translation>Omisión en bloques, AUC</translation>
    </message>
    <message>
      <source>Block omission, Boyce</source>
      <translation>Omisión en bloques, Boyce</translation>
    </message>
    <message>
      <source>{path} is a folder. Give the output a file name.</source>
      <translation>{path} es una carpeta. Dé a la salida un nombre de archivo.</translation>
    </message>
    <message>
      <source>Two outputs are both named {path}. Give each its own name.</source>
      <translation>Dos salidas se llaman {path}. Dé a cada una su propio nombre.</translation>
    </message>
    <message>
      <source>{path} is not an ordinary file. Give the output another name.</source>
      <translation>{path} no es un archivo normal. Dé otro nombre a la salida.</translation>
    </message>
    <message>
      <source>{path} holds other layers or sheets, which would be lost: {names}. Give the output a file of its own.</source>
      <translation>{path} contiene otras capas u hojas, que se perderían: {names}. Dé a la salida un archivo propio.</translation>
    </message>
    <message>
      <source>Writing {path} would change {sidecar}, which belongs to {owner}. Give the output another name.</source>
      <translation>Escribir {path} cambiaría {sidecar}, que pertenece a {owner}. Dé otro nombre a la salida.</translation>
    </message>
    <message>
      <source>Cannot write {path}: {reason}. Check that the folder is writable and has room, and that no program holds the file open.</source>
      <translation>No se puede escribir {path}: {reason}. Compruebe que la carpeta admite escritura y tiene espacio, y que ningún programa tiene abierto el archivo.</translation>
    </message>
    <message>
      <source>Cannot write {path}. Check that its folder is writable and has room.</source>
      <translation>No se puede escribir {path}. Compruebe que su carpeta admite escritura y tiene espacio.</translation>
    </message>
    <message>
      <source>Cannot tell how to write {path}. End a layer's name in .gpkg, and a table's in .csv.</source>
      <translation>No se sabe cómo escribir {path}. Termine el nombre de una capa en .gpkg, y el de una tabla, en .csv.</translation>
    </message>
    <message>
      <source>Latitude, then longitude</source>
      <translation>Latitud y luego longitud</translation>
    </message>
    <message>
      <source>Longitude, then latitude</source>
      <translation>Longitud y luego latitud</translation>
    </message>
    <message>
      <source>Bands of latitude</source>
      <translation>Franjas de latitud</translation>
    </message>
    <message>
      <source>Bands of longitude</source>
      <translation>Franjas de longitud</translation>
    </message>
    <message>
      <source>Lowest AICc</source>
      <translation>Menor AICc</translation>
    </message>
    <message>
      <source>Lowest BIC</source>
      <translation>Menor BIC</translation>
    </message>
    <message>
      <source>Highest validation AUC</source>
      <translation>Mayor AUC de validación</translation>
    </message>
    <message>
      <source>Lowest AUC difference</source>
      <translation>Menor diferencia de AUC</translation>
    </message>
    <message>
      <source>Highest training AUC</source>
      <translation>Mayor AUC de entrenamiento</translation>
    </message>
    <message>
      <source>Lowest 10% omission, then highest validation AUC</source>
      <translation>Menor omisión al 10% y luego mayor AUC de validación</translation>
    </message>
    <message>
      <source>Lowest 10% omission, then highest Boyce index</source>
      <translation>Menor omisión al 10% y luego mayor índice de Boyce</translation>
    </message>
    <message>
      <source>The method's default settings</source>
      <translation>Configuración predeterminada del método</translation>
    </message>
    <message>
      <source>As the background was sampled</source>
      <translation>Tal como se muestreó el fondo</translation>
    </message>
    <message>
      <source>Every valid cell equally, as in ENMeval</source>
      <translation>Todas las celdas válidas por igual, como en ENMeval</translation>
    </message>
    <message>
      <source>Cloglog</source>
      <translation>Cloglog</translation>
    </message>
    <message>
      <source>Logistic</source>
      <translation>Logística</translation>
    </message>
    <message>
      <source>Raw</source>
      <translation>Bruta</translation>
    </message>
    <message>
      <source>Cumulative</source>
      <translation>Acumulativa</translation>
    </message>
    <message>
      <source>One candidate</source>
      <translation>Un candidato</translation>
    </message>
    <message>
      <source>Mean of the candidates, equal weights</source>
      <translation>Media de los candidatos, pesos iguales</translation>
    </message>
    <message>
      <source>Mean of the candidates, Akaike weights</source>
      <translation>Media de los candidatos, pesos de Akaike</translation>
    </message>
    <message>
      <source>Records and background</source>
      <translation>Registros y fondo</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Registros</translation>
    </message>
    <message>
      <source>Background</source>
      <translation>Fondo</translation>
    </message>
    <message>
      <source>Training ranges alone</source>
      <translation>Solo los rangos de entrenamiento</translation>
    </message>
    <message>
      <source>Minimum training presence</source>
      <translation>Presencia mínima de entrenamiento</translation>
    </message>
    <message>
      <source>10th percentile training presence</source>
      <translation>Percentil 10 de las presencias de entrenamiento</translation>
    </message>
    <message>
      <source>Maximum sensitivity plus specificity</source>
      <translation>Máxima sensibilidad más especificidad</translation>
    </message>
    <message>
      <source>A given value</source>
      <translation>Un valor dado</translation>
    </message>
    <message>
      <source>Buffered points</source>
      <translation>Puntos con buffer</translation>
    </message>
    <message>
      <source>Buffered convex hull</source>
      <translation>Envolvente convexa con buffer</translation>
    </message>
    <message>
      <source>Buffered box</source>
      <translation>Rectángulo con buffer</translation>
    </message>
    <message>
      <source>Regions that hold records</source>
      <translation>Regiones que contienen registros</translation>
    </message>
    <message>
      <source>Too many {what}: {count:,}, and the limit is {limit:,}. {remedy}</source>
      <translation>Exceso de {what}: {count:,}, y el límite es {limit:,}. {remedy}</translation>
    </message>
    <message>
      <source>Unknown feature class set “{name}”. Spell each set with the letters L, Q, H, P and T, once each, and put commas between sets: L,LQ,LQH.</source>
      <translation>Conjunto de clases de funciones desconocido: “{name}”. Escriba cada conjunto con las letras L, Q, H, P y T, sin repetirlas, y separe los conjuntos con comas: L,LQ,LQH.</translation>
    </message>
    <message>
      <source>No feature classes are given. Give at least one set, such as LQ.</source>
      <translation>No se indicaron clases de funciones. Indique al menos un conjunto, como LQ.</translation>
    </message>
    <message>
      <source>No {what} are given. Give at least one number.</source>
      <translation>No se indicaron {what}. Indique al menos un número.</translation>
    </message>
    <message>
      <source>Give fewer of them.</source>
      <translation>Indique menos.</translation>
    </message>
    <message>
      <source>Cannot read “{text}” as one of the {what}. Write numbers like 0.5,1,2 or, with decimal commas, like 0,5; 1; 2.</source>
      <translation>No se puede leer “{text}” como uno de los {what}. Escriba los números como 0.5,1,2 o, con coma decimal, como 0,5; 1; 2.</translation>
    </message>
    <message>
      <source>multipliers</source>
      <translation>multiplicadores</translation>
    </message>
    <message>
      <source>A multiplier of {value:g} cannot be used: each must be above 0, from {low:g} to {high:g}. Write them like 0.5,1,2 or, with decimal commas, like 0,5; 1; 2.</source>
      <translation>No se puede usar un multiplicador de {value:g}: cada uno debe ser mayor que 0, de {low:g} a {high:g}. Escríbalos como 0.5,1,2 o, con coma decimal, como 0,5; 1; 2.</translation>
    </message>
    <message>
      <source>Another run is using {path}. Wait for it to end, or choose another folder.</source>
      <translation>Otra ejecución está usando {path}. Espere a que termine o elija otra carpeta.</translation>
    </message>
    <message>
      <source>{purpose} needs {package}. {fault} {remedy} Everything else in NicheTune works without it.</source>
      <translation>{purpose} necesita {package}. {fault} {remedy} Todo lo demás en NicheTune funciona sin él.</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Cancelado.</translation>
    </message>
    <message>
      <source>{items} and {last}</source>
      <translation>{items} y {last}</translation>
    </message>
    <message>
      <source>QGIS brings its own Python.</source>
      <translation>QGIS trae su propio Python.</translation>
    </message>
    <message>
      <source>QGIS is built on it, so do not change it with pip. If you added a numpy with pip, uninstall that. Otherwise you need another QGIS.</source>
      <translation>QGIS depende de él, así que no lo cambie con pip. Si añadió un numpy con pip, desinstálelo. Si no, necesita otro QGIS.</translation>
    </message>
    <message>
      <source>The Python package {name} is not installed.</source>
      <translation>El paquete de Python {name} no está instalado.</translation>
    </message>
    <message>
      <source>The Python package {name} cannot be loaded ({error}).</source>
      <translation>El paquete de Python {name} no se puede cargar ({error}).</translation>
    </message>
    <message>
      <source>In this conda environment, run “{command}”, then restart QGIS.</source>
      <translation>En este entorno de conda, ejecute “{command}” y reinicie QGIS.</translation>
    </message>
    <message>
      <source>In a terminal, run “{command}”, then restart QGIS.</source>
      <translation>En una terminal, ejecute “{command}” y reinicie QGIS.</translation>
    </message>
    <message>
      <source>In the OSGeo4W Shell, run “{command}”, then restart QGIS.</source>
      <translation>En OSGeo4W Shell, ejecute “{command}” y reinicie QGIS.</translation>
    </message>
    <message>
      <source>Keep the numpy version in it: another would break QGIS. If pip reports a conflict, it has changed nothing, and you need a newer QGIS.</source>
      <translation>Mantenga en el comando la versión de numpy: otra dañaría QGIS. Si pip informa de un conflicto, no ha cambiado nada, y necesita un QGIS más reciente.</translation>
    </message>
    <message>
      <source>This Python has no pip: add that first, or take QGIS from conda-forge.</source>
      <translation>Este Python no tiene pip: añádalo primero, o instale QGIS desde conda-forge.</translation>
    </message>
    <message>
      <source>{name} is version {version}, and must be {oldest} or later.</source>
      <translation>{name} está en la versión {version}, y debe ser la {oldest} o posterior.</translation>
    </message>
    <message>
      <source>Install the latest QGIS from qgis.org: the installer of 3.40 is too old.</source>
      <translation>Instale el QGIS más reciente desde qgis.org: el instalador de la versión 3.40 es demasiado antiguo.</translation>
    </message>
    <message>
      <source>Install the latest QGIS from qgis.org.</source>
      <translation>Instale el QGIS más reciente desde qgis.org.</translation>
    </message>
    <message>
      <source>Upgrade the system, or take QGIS from conda-forge.</source>
      <translation>Actualice el sistema, o instale QGIS desde conda-forge.</translation>
    </message>
    <message>
      <source>NicheTune cannot run.</source>
      <translation>NicheTune no puede ejecutarse.</translation>
    </message>
    <message>
      <source>{items} and {count} more</source>
      <translation>{items} y {count} más</translation>
    </message>
    <message>
      <source>no Python interpreter was found</source>
      <translation>no se encontró ningún intérprete de Python</translation>
    </message>
    <message>
      <source>Worker processes cannot be used ({reason}). Threads do the work instead, with the same results but more slowly.</source>
      <translation>No se pueden usar procesos de trabajo ({reason}). En su lugar se usan hilos, con los mismos resultados pero más despacio.</translation>
    </message>
    <message>
      <source>it cannot load NicheTune</source>
      <translation>no puede cargar NicheTune</translation>
    </message>
    <message>
      <source>it has another version of Python or NicheTune</source>
      <translation>tiene otra versión de Python o de NicheTune</translation>
    </message>
    <message>
      <source>A worker process ended unexpectedly, perhaps for lack of memory. Run again on fewer cores: THREADS sets how many.</source>
      <translation>Un proceso de trabajo terminó de forma inesperada, quizá por falta de memoria. Ejecute de nuevo con menos núcleos: THREADS fija cuántos.</translation>
    </message>
    <message>
      <source>{name} is not a point layer. Give points.</source>
      <translation>{name} no es una capa de puntos. Indique puntos.</translation>
    </message>
    <message>
      <source>{name} has no CRS, and is taken to be in {crs}.</source>
      <translation>{name} no tiene SRC; se supone que está en {crs}.</translation>
    </message>
    <message>
      <source>Cannot find the coordinates in {name}, whose columns are: {columns}. Name them longitude and latitude, or x and y, or set X_FIELD and Y_FIELD.</source>
      <translation>No se encuentran las coordenadas en {name}, cuyas columnas son: {columns}. Llámelas longitude y latitude, o x e y, o establezca X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>{name}: coordinates are in the columns {x} and {y} ({crs}).</source>
      <translation>{name}: las coordenadas están en las columnas {x} y {y} ({crs}).</translation>
    </message>
    <message>
      <source>The column {column} of {table} names several CRSs. Reproject the rows to one.</source>
      <translation>La columna {column} de {table} indica varios SRC. Reproyecte las filas a uno solo.</translation>
    </message>
    <message>
      <source>A coordinate of -9999 would be read from CSV as missing. Write a .gpkg file.</source>
      <translation>Una coordenada de -9999 se leería del CSV como valor faltante. Escriba un archivo .gpkg.</translation>
    </message>
    <message>
      <source>Cannot read the polygons of {name}.</source>
      <translation>No se pueden leer los polígonos de {name}.</translation>
    </message>
    <message>
      <source>Check that the file is a table.</source>
      <translation>Compruebe que el archivo es una tabla.</translation>
    </message>
    <message>
      <source>bytes in meta.xml</source>
      <translation>bytes en meta.xml</translation>
    </message>
    <message>
      <source>{name}: meta.xml is damaged, and is not used.</source>
      <translation>{name}: meta.xml está dañado y no se usa.</translation>
    </message>
    <message>
      <source>it lists no table of occurrences</source>
      <translation>no incluye ninguna tabla de ocurrencias</translation>
    </message>
    <message>
      <source>Cannot read {name} by its meta.xml: {reason}. Correct the archive, or give a table with a header and coordinates.</source>
      <translation>No se puede leer {name} según su meta.xml: {reason}. Corrija el archivo comprimido, o indique una tabla con encabezado y coordenadas.</translation>
    </message>
    <message>
      <source>the column {column} is listed as {term}</source>
      <translation>la columna {column} figura como {term}</translation>
    </message>
    <message>
      <source>its lines end in “{text}”</source>
      <translation>sus líneas terminan en “{text}”</translation>
    </message>
    <message>
      <source>{name}: the occurrences cannot be joined to their events, whose id is missing or repeated. Give each row of the core table its own id.</source>
      <translation>{name}: las ocurrencias no se pueden unir a sus eventos, cuyo id falta o se repite. Dé a cada fila de la tabla principal su propio id.</translation>
    </message>
    <message>
      <source>It has no hemisphere letter, unlike other rows. Add one.</source>
      <translation>No tiene letra de hemisferio, a diferencia de otras filas. Añádala.</translation>
    </message>
    <message>
      <source>O is west in some languages and east in others. Write W or E.</source>
      <translation>La letra O es oeste en unos idiomas y este en otros. Escriba W o E.</translation>
    </message>
    <message>
      <source>This column takes one letter, {first} or {second}. If the columns are swapped, rename them or set X_FIELD and Y_FIELD.</source>
      <translation>Esta columna admite una letra, {first} o {second}. Si las columnas están intercambiadas, cambie sus nombres o establezca X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>Its sign and its hemisphere letter disagree. Keep one of them.</source>
      <translation>Su signo y su letra de hemisferio se contradicen. Conserve solo uno de los dos.</translation>
    </message>
    <message>
      <source>Write it like 20°55'03.3"S or -20.9176, with minutes and seconds below 60.</source>
      <translation>Escríbalo como 20°55'03.3"S o -20.9176, con minutos y segundos menores que 60.</translation>
    </message>
    <message>
      <source>{name} has {found} of its {width} columns</source>
      <translation>{name} tiene {found} de sus {width} columnas</translation>
    </message>
    <message>
      <source>{table}, row {row} seems to go on in the next line. Remove the line break.</source>
      <translation>{table}: la fila {row} parece continuar en la línea siguiente. Elimine el salto de línea.</translation>
    </message>
    <message>
      <source>Cannot read {table} with the ENCODING “{name}”. Try utf-8, cp1252 or utf-16.</source>
      <translation>No se puede leer {table} con el ENCODING “{name}”. Pruebe con utf-8, cp1252 o utf-16.</translation>
    </message>
    <message>
      <source>bytes in a line</source>
      <translation>bytes en una línea</translation>
    </message>
    <message>
      <source>megabytes of memory for a table</source>
      <translation>megabytes de memoria para una tabla</translation>
    </message>
    <message>
      <source>Download or export a smaller table.</source>
      <translation>Descargue o exporte una tabla más pequeña.</translation>
    </message>
    <message>
      <source>{table}, row {row} has {count} cells, but the header has {width}. Put quotes around text or decimals that hold the separator.</source>
      <translation>{table}: la fila {row} tiene {count} celdas, pero el encabezado tiene {width}. Ponga entre comillas los textos o decimales que contengan el separador.</translation>
    </message>
    <message>
      <source>{table}, row {row} has 1 cell, but the header has {width}. Put quotes around text or decimals that hold the separator.</source>
      <translation>{table}: la fila {row} tiene 1 celda, pero el encabezado tiene {width}. Ponga entre comillas los textos o decimales que contengan el separador.</translation>
    </message>
    <message>
      <source>{table}, row {row}: a quotation mark is not closed. Close it or remove it.</source>
      <translation>{table}, fila {row}: hay unas comillas sin cerrar. Ciérrelas o quítelas.</translation>
    </message>
    <message>
      <source>Cannot read the geometry of {name}.</source>
      <translation>No se puede leer la geometría de {name}.</translation>
    </message>
    <message>
      <source>{name} holds no polygons. Give a polygon layer.</source>
      <translation>{name} no contiene polígonos. Indique una capa de polígonos.</translation>
    </message>
    <message>
      <source>Part of {name} lies beyond what {crs} can show. Clip it to the region first.</source>
      <translation>Parte de {name} queda fuera de lo que {crs} puede representar. Recorte primero la capa a la región.</translation>
    </message>
    <message>
      <source>Cannot lay the points over the polygons.</source>
      <translation>No se pueden superponer los puntos a los polígonos.</translation>
    </message>
    <message>
      <source>The study area ({area}) does not overlap the rasters ({rasters}), or holds no cell's centre. Check its CRS and its size.</source>
      <translation>El área de estudio ({area}) no se superpone con los rásteres ({rasters}) o no contiene el centro de ninguna celda. Compruebe su SRC y su tamaño.</translation>
    </message>
    <message>
      <source>Cannot lay the study area over the rasters.</source>
      <translation>No se puede superponer el área de estudio a los rásteres.</translation>
    </message>
    <message>
      <source>Columns of {table}: species: {species}; presence: {presence}; accuracy: {accuracy}.</source>
      <translation>Columnas de {table}: especie: {species}; presencia: {presence}; precisión: {accuracy}.</translation>
    </message>
    <message>
      <source>no column</source>
      <translation>ninguna columna</translation>
    </message>
    <message>
      <source>{table} may hold several species, in {columns}. Set SPECIES_FIELD to the column of species, or to “none” if all rows are of one.</source>
      <translation>{table} podría contener varias especies, en {columns}. Indique en SPECIES_FIELD la columna de las especies, o “none” si todas las filas son de una sola.</translation>
    </message>
    <message>
      <source>{table} may mark presences and absences, in {columns}. Set PRESENCE_FIELD to the column that does (0 is an absence, and any count a presence), or to “none” if every row is a presence.</source>
      <translation>{table} podría marcar presencias y ausencias, en {columns}. Indique en PRESENCE_FIELD la columna que lo hace (0 es una ausencia, y cualquier conteo, una presencia), o “none” si todas las filas son presencias.</translation>
    </message>
    <message>
      <source>{table}, row {row}, column {column}: “{text}” is neither a presence nor an absence. Write 1 or 0, or set PRESENCE_FIELD to another column or to “none”.</source>
      <translation>{table}, fila {row}, columna {column}: “{text}” no es ni una presencia ni una ausencia. Escriba 1 o 0, o indique en PRESENCE_FIELD otra columna o “none”.</translation>
    </message>
    <message>
      <source>{table}, column {column}: “{text}” is not an accuracy in metres. Write numbers, or set ACCURACY_FIELD to another column or to “none”.</source>
      <translation>{table}, columna {column}: “{text}” no es una precisión en metros. Escriba números, o indique en ACCURACY_FIELD otra columna o “none”.</translation>
    </message>
    <message>
      <source>bytes in a table</source>
      <translation>bytes en una tabla</translation>
    </message>
    <message>
      <source>rows in a table</source>
      <translation>filas en una tabla</translation>
    </message>
    <message>
      <source>columns in a table</source>
      <translation>columnas en una tabla</translation>
    </message>
    <message>
      <source>cells in a table</source>
      <translation>celdas en una tabla</translation>
    </message>
    <message>
      <source>{name} is empty. Give a table with a header and rows.</source>
      <translation>{name} no tiene contenido. Indique una tabla con encabezado y filas.</translation>
    </message>
    <message>
      <source>{table}, row {row} holds totals, and is skipped.</source>
      <translation>{table}: la fila {row} contiene totales y se omite.</translation>
    </message>
    <message>
      <source>Save the sheet as CSV.</source>
      <translation>Guarde la hoja como CSV.</translation>
    </message>
    <message>
      <source>The table</source>
      <translation>La tabla</translation>
    </message>
    <message>
      <source>The table's columns differ in length. Give full columns.</source>
      <translation>Las columnas de la tabla tienen distinta longitud. Indique columnas completas.</translation>
    </message>
    <message>
      <source>Cannot read {path}. Check that the file is there and whole.</source>
      <translation>No se puede leer {path}. Compruebe que el archivo existe y está completo.</translation>
    </message>
    <message>
      <source>bytes once unpacked</source>
      <translation>bytes tras descomprimir</translation>
    </message>
    <message>
      <source>{path} should hold one table, but holds: {names}. Unpack it first.</source>
      <translation>{path} debería contener una sola tabla, pero contiene: {names}. Descomprímalo primero.</translation>
    </message>
    <message>
      <source>{path} has no sheet or layer named “{name}”. Pick one of: {names}.</source>
      <translation>{path} no tiene ninguna hoja o capa llamada “{name}”. Elija una de estas: {names}.</translation>
    </message>
    <message>
      <source>{path} holds several tables: {names}. Pick one, as in {path}|layername={first}.</source>
      <translation>{path} contiene varias tablas: {names}. Elija una, como en {path}|layername={first}.</translation>
    </message>
    <message>
      <source>{name} would be read as longitude and latitude, but the layer has no CRS. Set POINTS_CRS, or write a .gpkg file.</source>
      <translation>{name} se leería como longitud y latitud, pero la capa no tiene SRC. Establezca POINTS_CRS o escriba un archivo .gpkg.</translation>
    </message>
    <message>
      <source>The column {column} has a number too large for {name}. Write a .gpkg or .csv file.</source>
      <translation>La columna {column} tiene un número demasiado grande para {name}. Escriba un archivo .gpkg o .csv.</translation>
    </message>
    <message>
      <source>{name} keeps only the first 254 bytes of the texts in the column {column}. A .gpkg or .csv file keeps them whole.</source>
      <translation>{name} conserva solo los primeros 254 bytes de los textos de la columna {column}. Un archivo .gpkg o .csv los conserva enteros.</translation>
    </message>
    <message>
      <source>{table} has no column named {names}.</source>
      <translation>{table} no tiene ninguna columna llamada {names}.</translation>
    </message>
    <message>
      <source>{table} has no column named {names}. Its columns are: {columns}.</source>
      <translation>{table} no tiene ninguna columna llamada {names}. Sus columnas son: {columns}.</translation>
    </message>
    <message>
      <source>{table} is not in UTF-8: set ENCODING (cp1252 for Western European Windows, or utf-16), or save it as UTF-8.</source>
      <translation>{table} no está en UTF-8: establezca ENCODING (cp1252 para Windows de Europa occidental, o utf-16) o guarde el archivo como UTF-8.</translation>
    </message>
    <message>
      <source>{table}, row {row}, column {column}: “{text}” is unclear.</source>
      <translation>{table}, fila {row}, columna {column}: “{text}” no está claro.</translation>
    </message>
    <message>
      <source>{table}, row {row}, column {column}: “{text}” could have a decimal mark or a thousands separator. Use one decimal mark and no separators.</source>
      <translation>{table}, fila {row}, columna {column}: “{text}” podría tener un separador decimal o uno de miles. Use un único separador decimal y ninguno de miles.</translation>
    </message>
    <message>
      <source>{table}, row {row}, column {column}: “{text}” is not a number. Write a decimal number, or leave the cell empty.</source>
      <translation>{table}, fila {row}, columna {column}: “{text}” no es un número. Escriba un número decimal o deje la celda vacía.</translation>
    </message>
    <message>
      <source>Use fewer folds, feature classes or multipliers.</source>
      <translation>Use menos pliegues, clases de funciones o multiplicadores.</translation>
    </message>
    <message>
      <source>fits (candidates times folds)</source>
      <translation>ajustes (candidatos por pliegues)</translation>
    </message>
    <message>
      <source>folds</source>
      <translation>pliegues</translation>
    </message>
    <message>
      <source>Skipped for leaving too few records or no background to train on: fold {labels}. Choose another partition, or smaller checkerboard squares.</source>
      <translation>Se omite por dejar muy pocos registros o ningún fondo para entrenar: pliegue {labels}. Elija otra partición o casillas de tablero más pequeñas.</translation>
    </message>
    <message>
      <source>Use fewer feature classes or multipliers.</source>
      <translation>Use menos clases de funciones o multiplicadores.</translation>
    </message>
    <message>
      <source>candidates</source>
      <translation>candidatos</translation>
    </message>
    <message>
      <source>megabytes of memory for a fit, by estimate</source>
      <translation>megabytes de memoria estimados para un ajuste</translation>
    </message>
    <message>
      <source>Use fewer background points, predictors or feature classes.</source>
      <translation>Use menos puntos de fondo, predictores o clases de funciones.</translation>
    </message>
    <message>
      <source>no model: {why}</source>
      <translation>sin modelo: {why}</translation>
    </message>
    <message>
      <source>no validation: {why}</source>
      <translation>sin validación: {why}</translation>
    </message>
    <message>
      <source>no validation metrics: there are no folds to test on</source>
      <translation>sin métricas de validación: no hay pliegues con los que probar</translation>
    </message>
    <message>
      <source>no _sd or _var: only one fold could be tested</source>
      <translation>sin _sd ni _var: solo se pudo probar un pliegue</translation>
    </message>
    <message>
      <source>Predictors are compared by validation AUC, which needs at least two folds that can all be scored. Choose another PARTITION, or add records.</source>
      <translation>Los predictores se comparan por el AUC de validación, que necesita al menos dos pliegues, todos evaluables. Elija otra PARTITION o añada registros.</translation>
    </message>
    <message>
      <source>fits (twice the predictors, times the folds)</source>
      <translation>ajustes (el doble de los predictores, por los pliegues)</translation>
    </message>
    <message>
      <source>Set CROSS_VALIDATE or JACKKNIFE to false.</source>
      <translation>Establezca CROSS_VALIDATE o JACKKNIFE en false.</translation>
    </message>
    <message>
      <source>no auc, cbi, proc_, area_ or p_: there is no background</source>
      <translation>sin auc, cbi, proc_, area_ ni p_: no hay fondo</translation>
    </message>
    <message>
      <source>no auc_pa, cor, thr_max, spec_ or tss_: there are no absences</source>
      <translation>sin auc_pa, cor, thr_max, spec_ ni tss_: no hay ausencias</translation>
    </message>
    <message>
      <source>no _mtp, _10p or _mss: the model file holds no training records</source>
      <translation>sin _mtp, _10p ni _mss: el archivo de modelo no contiene registros de entrenamiento</translation>
    </message>
    <message>
      <source>no {metric}: the predictions are flat</source>
      <translation>sin {metric}: las predicciones son planas</translation>
    </message>
    <message>
      <source>no ncoef, log_lik, aicc or bic: this method has no likelihood</source>
      <translation>sin ncoef, log_lik, aicc ni bic: este método no tiene verosimilitud</translation>
    </message>
    <message>
      <source>no aicc or bic: the model has no coefficients</source>
      <translation>sin aicc ni bic: el modelo no tiene coeficientes</translation>
    </message>
    <message>
      <source>no {criteria}: {ncoef} coefficients are too many for {count} records</source>
      <translation>sin {criteria}: {ncoef} coeficientes son demasiados para {count} registros</translation>
    </message>
    <message>
      <source>Nested validation gave no AUC, since a fold could not be scored.</source>
      <translation>La validación anidada no dio ningún AUC, pues no se pudo evaluar un pliegue.</translation>
    </message>
    <message>
      <source>In nested validation, with the whole choice repeated without each fold and scored on that fold, the AUC was {nested:.3f}, against {plain:.3f} in plain cross-validation.</source>
      <translation>En la validación anidada, con toda la elección repetida sin cada pliegue y evaluada en él, el AUC fue {nested:.3f}, frente a {plain:.3f} en la validación cruzada simple.</translation>
    </message>
    <message>
      <source>NESTED needs at least {least} folds that hold records, and there are {count}. Choose another PARTITION.</source>
      <translation>NESTED necesita al menos {least} pliegues con registros, y hay {count}. Elija otra PARTITION.</translation>
    </message>
    <message>
      <source>NESTED needs at least {least} folds that hold records, and there is 1. Choose another PARTITION.</source>
      <translation>NESTED necesita al menos {least} pliegues con registros, y hay 1. Elija otra PARTITION.</translation>
    </message>
    <message>
      <source>NESTED failed without fold {label}: {why}</source>
      <translation>NESTED falló sin el pliegue {label}: {why}</translation>
    </message>
    <message>
      <source>Dropped for being constant over the samples: {names}.</source>
      <translation>Descartados por ser constantes en las muestras: {names}.</translation>
    </message>
    <message>
      <source>The two regions have no conditions in common, so a difference between the niches cannot be told from the difference between the regions. Check the predictors' units, widen the study areas, or leave out predictors that only tell the regions apart.</source>
      <translation>Las dos regiones no tienen condiciones en común, así que una diferencia entre los nichos no se puede distinguir de la diferencia entre las regiones. Compruebe las unidades de los predictores, amplíe las áreas de estudio u omita los predictores que solo distinguen las regiones.</translation>
    </message>
    <message>
      <source>The two regions have no conditions in common, since their ranges do not overlap in: {names}. Check the units, widen the study areas, or leave these predictors out.</source>
      <translation>Las dos regiones no tienen condiciones en común, pues sus rangos no se superponen en: {names}. Compruebe las unidades, amplíe las áreas de estudio u omita estos predictores.</translation>
    </message>
    <message>
      <source>{count} of the {total} records of {name} lie in conditions too rare for the background to show. Raise N_BACKGROUND, or give a smaller study area.</source>
      <translation>{count} de los {total} registros de {name} están en condiciones demasiado raras para aparecer en el fondo. Aumente N_BACKGROUND o indique un área de estudio menor.</translation>
    </message>
    <message>
      <source>1 of the {total} records of {name} lies in conditions too rare for the background to show. Raise N_BACKGROUND, or give a smaller study area.</source>
      <translation>1 de los {total} registros de {name} está en condiciones demasiado raras para aparecer en el fondo. Aumente N_BACKGROUND o indique un área de estudio menor.</translation>
    </message>
    <message>
      <source>The predictors ({names}) are perfectly correlated, so they give one axis, and niches are compared on two. Add another predictor.</source>
      <translation>Los predictores ({names}) están perfectamente correlacionados, así que dan un solo eje, y los nichos se comparan en dos. Añada otro predictor.</translation>
    </message>
    <message>
      <source>Niches are compared on two axes, which takes at least two continuous predictors that vary. There are only: {names}. Add predictors.</source>
      <translation>Los nichos se comparan en dos ejes, lo que exige al menos dos predictores continuos que varíen. Solo hay: {names}. Añada predictores.</translation>
    </message>
    <message>
      <source>none</source>
      <translation>ninguna</translation>
    </message>
    <message>
      <source>A null test needs at least {count} iterations.</source>
      <translation>Una prueba de modelos nulos necesita al menos {count} iteraciones.</translation>
    </message>
    <message>
      <source>iterations</source>
      <translation>iteraciones</translation>
    </message>
    <message>
      <source>Use fewer.</source>
      <translation>Use menos.</translation>
    </message>
    <message>
      <source>fits (iterations times folds)</source>
      <translation>ajustes (iteraciones por pliegues)</translation>
    </message>
    <message>
      <source>Use fewer iterations, or a model with fewer folds.</source>
      <translation>Use menos iteraciones o un modelo con menos pliegues.</translation>
    </message>
    <message>
      <source>no test: the candidate itself lacks this metric</source>
      <translation>sin prueba: el propio candidato carece de esta métrica</translation>
    </message>
    <message>
      <source>no test: every null model is flat or failed</source>
      <translation>sin prueba: todos los modelos nulos son planos o fallaron</translation>
    </message>
    <message>
      <source>{count} null models are flat or failed in a fold</source>
      <translation>{count} modelos nulos son planos o fallaron en un pliegue</translation>
    </message>
    <message>
      <source>1 null model is flat or failed in a fold</source>
      <translation>1 modelo nulo es plano o falló en un pliegue</translation>
    </message>
    <message>
      <source>no null_sd, z or p_normal: the null models all score alike</source>
      <translation>sin null_sd, z ni p_normal: todos los modelos nulos tienen la misma puntuación</translation>
    </message>
    <message>
      <source>Fold results</source>
      <translation>Resultados por pliegue</translation>
    </message>
    <message>
      <source>no {names}: {why}</source>
      <translation>sin {names}: {why}</translation>
    </message>
    <message>
      <source>a fold has no background of its own</source>
      <translation>un pliegue no tiene fondo propio</translation>
    </message>
    <message>
      <source>the omission rates at the minimum and 10th-percentile training presence thresholds</source>
      <translation>las tasas de omisión con los umbrales del mínimo y del percentil 10 de las presencias de entrenamiento</translation>
    </message>
    <message>
      <source>Coefficients</source>
      <translation>Coeficientes</translation>
    </message>
    <message>
      <source>Training gain</source>
      <translation>Ganancia de entrenamiento</translation>
    </message>
    <message>
      <source>Training Boyce index</source>
      <translation>Índice de Boyce de entrenamiento</translation>
    </message>
    <message>
      <source>Validation AUC</source>
      <translation>AUC de validación</translation>
    </message>
    <message>
      <source>the AUC against the whole background</source>
      <translation>el AUC frente a todo el fondo</translation>
    </message>
    <message>
      <source>its shortfall from the training AUC</source>
      <translation>su diferencia respecto al AUC de entrenamiento</translation>
    </message>
    <message>
      <source>Minimum-presence omission</source>
      <translation>Omisión de presencia mínima</translation>
    </message>
    <message>
      <source>10% omission</source>
      <translation>Omisión al 10%</translation>
    </message>
    <message>
      <source>Boyce index</source>
      <translation>Índice de Boyce</translation>
    </message>
    <message>
      <source>the continuous Boyce index ({boyce})</source>
      <translation>el índice de Boyce continuo ({boyce})</translation>
    </message>
    <message>
      <source>True skill statistic</source>
      <translation>Estadístico TSS</translation>
    </message>
    <message>
      <source>the true skill statistic at the threshold that maximised it in training</source>
      <translation>el estadístico TSS en el umbral que lo maximizó en el entrenamiento</translation>
    </message>
    <message>
      <source>Brier score</source>
      <translation>Puntuación de Brier</translation>
    </message>
    <message>
      <source>the Brier score</source>
      <translation>la puntuación de Brier</translation>
    </message>
    <message>
      <source>Calibration error</source>
      <translation>Error de calibración</translation>
    </message>
    <message>
      <source>the expected calibration error in ten bins of probability</source>
      <translation>el error de calibración esperado en diez intervalos de probabilidad</translation>
    </message>
    <message>
      <source>the Boyce index needs background</source>
      <translation>el índice de Boyce necesita fondo</translation>
    </message>
    <message>
      <source>jackknife folds hold one record</source>
      <translation>los pliegues jackknife contienen un solo registro</translation>
    </message>
    <message>
      <source>its ratios do not vary</source>
      <translation>sus cocientes no varían</translation>
    </message>
    <message>
      <source>Its validation AUC is {auc:.3f}, where 0.5 is chance. That is usual for a species that fills its study area; otherwise a predictor that matters may be missing.</source>
      <translation>Su AUC de validación es {auc:.3f}, donde 0.5 equivale al azar. Es lo habitual en una especie que ocupa toda su área de estudio; si no es el caso, puede faltar un predictor importante.</translation>
    </message>
    <message>
      <source>The model discriminates weakly.</source>
      <translation>El modelo discrimina poco.</translation>
    </message>
    <message>
      <source>Their AUC is {gap:.3f} below the training AUC, a sign of overfitting or of folds with unlike conditions.</source>
      <translation>Su AUC está {gap:.3f} por debajo del de entrenamiento, señal de sobreajuste o de pliegues con condiciones dispares.</translation>
    </message>
    <message>
      <source>The model does worse on withheld records.</source>
      <translation>El modelo rinde peor con los registros reservados.</translation>
    </message>
    <message>
      <source>On average {rate:.1%} of a fold's withheld records fall below the threshold that should omit 10%. Take care in projecting the model to other places or times.</source>
      <translation>En promedio, el {rate:.1%} de los registros reservados de un pliegue queda por debajo del umbral que debería omitir el 10%. Tenga cuidado al proyectar el modelo a otros lugares o épocas.</translation>
    </message>
    <message>
      <source>Omission is high.</source>
      <translation>La omisión es alta.</translation>
    </message>
    <message>
      <source>At {boyce:.3f}, withheld records are no commoner where suitability is higher.</source>
      <translation>Con un valor de {boyce:.3f}, los registros reservados no son más frecuentes donde la idoneidad es mayor.</translation>
    </message>
    <message>
      <source>The Boyce index is not positive.</source>
      <translation>El índice de Boyce no es positivo.</translation>
    </message>
    <message>
      <source>no candidate is eligible under “{asked}”, so the fallback “{used}” made the selection</source>
      <translation>ningún candidato es elegible según “{asked}”, así que la selección se hizo con la regla de respaldo “{used}”</translation>
    </message>
    <message>
      <source>No candidate could be fitted ({reason}). Change the predictors or the grid.</source>
      <translation>No se pudo ajustar ningún candidato ({reason}). Cambie los predictores o los candidatos.</translation>
    </message>
    <message>
      <source>no CRS</source>
      <translation>sin SRC</translation>
    </message>
    <message>
      <source>Cannot reproject from {source} to {target}. Check both CRSs.</source>
      <translation>No se puede reproyectar de {source} a {target}. Compruebe ambos SRC.</translation>
    </message>
    <message>
      <source>{name} is {value:g}. Give metres, from 0 to {most:,.0f}.</source>
      <translation>{name} es {value:g}. Indique metros, de 0 a {most:,.0f}.</translation>
    </message>
    <message>
      <source>{name} is in metres, which cannot be measured without a CRS. Give the layers their CRS, or set POINTS_CRS for a table.</source>
      <translation>{name} está en metros, que no se pueden medir sin un SRC. Asigne a las capas su SRC, o establezca POINTS_CRS para una tabla.</translation>
    </message>
    <message>
      <source>Cannot measure distances on the globe.</source>
      <translation>No se pueden medir distancias sobre el globo.</translation>
    </message>
    <message>
      <source>This model holds no background to compare on. Give PREDICTORS.</source>
      <translation>Este modelo no contiene un fondo sobre el que comparar. Indique PREDICTORS.</translation>
    </message>
    <message>
      <source>The maps are on different scales ({scales}), which would pass for a difference between niches. Make them again with one SCALE.</source>
      <translation>Los mapas están en escalas distintas ({scales}), lo que pasaría por una diferencia entre nichos. Vuelva a crearlos con un mismo SCALE.</translation>
    </message>
    <message>
      <source>Not every raster says what scale it is on. Check that all share one.</source>
      <translation>No todos los rásteres indican en qué escala están. Compruebe que todos comparten la misma.</translation>
    </message>
    <message>
      <source>Only terrain, soil and classes carry over from today's rasters unasked. If another predictor does not change, give its raster in STATIC_PREDICTORS.</source>
      <translation>Solo el relieve, el suelo y las clases se mantienen de los rásteres actuales sin pedirlo. Si otro predictor no cambia, indique su ráster en STATIC_PREDICTORS.</translation>
    </message>
    <message>
      <source>Predictors are paired as: {pairs}.</source>
      <translation>Los predictores se emparejan así: {pairs}.</translation>
    </message>
    <message>
      <source>Carried over from today: {names}.</source>
      <translation>Se mantienen de la actualidad: {names}.</translation>
    </message>
    <message>
      <source>Resampled to today's grid: {names}.</source>
      <translation>Remuestreados a la cuadrícula actual: {names}.</translation>
    </message>
    <message>
      <source>{path} lacks {names}, which other scenarios change. Add what is missing, or leave this scenario out.</source>
      <translation>{path} carece de {names}, que otros escenarios cambian. Añada lo que falta u omita este escenario.</translation>
    </message>
    <message>
      <source>The model knows the classes of “{name}” only by their names ({classes}), and {path} has none of these. Give the raster these category names, or pair its codes with them in CLASS_CODES.</source>
      <translation>El modelo conoce las clases de “{name}” solo por sus nombres ({classes}), y {path} no tiene ninguno de ellos. Asigne al ráster estos nombres de categorías, o empareje sus códigos con ellos en CLASS_CODES.</translation>
    </message>
    <message>
      <source>The classes of “{name}” are matched by their names.</source>
      <translation>Las clases de “{name}” se emparejan por sus nombres.</translation>
    </message>
    <message>
      <source>it has none of their names, and the model holds no points on it to compare</source>
      <translation>no tiene ninguno de sus nombres, y el modelo no contiene puntos sobre él con los que comparar</translation>
    </message>
    <message>
      <source>most of its cells have codes that the model has not seen</source>
      <translation>la mayoría de sus celdas tienen códigos que el modelo no ha visto</translation>
    </message>
    <message>
      <source>its codes differ at {share:.0%} of the model's background points ({moves})</source>
      <translation>sus códigos difieren en el {share:.0%} de los puntos de fondo del modelo ({moves})</translation>
    </message>
    <message>
      <source>it lacks {gone}, and has {added}</source>
      <translation>carece de {gone} y tiene {added}</translation>
    </message>
    <message>
      <source>The classes of “{name}” in {path} may not be the model's: {reason}. Pair the model's classes with the raster's in CLASS_CODES, as in {name}:1=10, {name}:2=20. If the codes mean the same as in training, set CLASS_CODES={name}.</source>
      <translation>Las clases de “{name}” en {path} podrían no ser las del modelo: {reason}. Empareje las clases del modelo con las del ráster en CLASS_CODES, como en {name}:1=10, {name}:2=20. Si los códigos significan lo mismo que en el entrenamiento, establezca CLASS_CODES={name}.</translation>
    </message>
    <message>
      <source>new classes in the categorical predictor “{name}”</source>
      <translation>clases nuevas en el predictor categórico “{name}”</translation>
    </message>
    <message>
      <source>Check that it is the right layer, and that it was not resampled by averaging.</source>
      <translation>Compruebe que es la capa correcta y que no se remuestreó promediando.</translation>
    </message>
    <message>
      <source>Cannot use {name}:{ours}={theirs} in CLASS_CODES. Put one of the model's classes first ({classes}), and name each of the raster's classes once.</source>
      <translation>No se puede usar {name}:{ours}={theirs} en CLASS_CODES. Ponga primero una de las clases del modelo ({classes}), y nombre cada clase del ráster una sola vez.</translation>
    </message>
    <message>
      <source>Unsuitable in all</source>
      <translation>No idóneo en todos</translation>
    </message>
    <message>
      <source>Lost in all</source>
      <translation>Perdido en todos</translation>
    </message>
    <message>
      <source>Kept in all</source>
      <translation>Conservado en todos</translation>
    </message>
    <message>
      <source>Gained in all</source>
      <translation>Ganado en todos</translation>
    </message>
    <message>
      <source>Lost in some</source>
      <translation>Perdido en algunos</translation>
    </message>
    <message>
      <source>Gained in some</source>
      <translation>Ganado en algunos</translation>
    </message>
    <message>
      <source>Beyond reach</source>
      <translation>Fuera de alcance</translation>
    </message>
    <message>
      <source>Within reach</source>
      <translation>Al alcance</translation>
    </message>
    <message>
      <source>Range today</source>
      <translation>Distribución actual</translation>
    </message>
    <message>
      <source>CANDIDATE names one candidate, and AVERAGE takes all. Set only one of them.</source>
      <translation>CANDIDATE designa un candidato, y AVERAGE los toma todos. Establezca solo uno de los dos.</translation>
    </message>
    <message>
      <source>This model is an ensemble, and so a mean already. Leave out AVERAGE; UNCERTAINTY then maps its members' spread.</source>
      <translation>Este modelo es un ensamble y, por tanto, ya es una media. Omita AVERAGE; UNCERTAINTY cartografía entonces la dispersión de sus miembros.</translation>
    </message>
    <message>
      <source>This model file has no second fitted candidate to average. Leave out AVERAGE.</source>
      <translation>Este archivo de modelo no tiene un segundo candidato ajustado con el que promediar. Omita AVERAGE.</translation>
    </message>
    <message>
      <source>No candidate has an AICc, so none has an Akaike weight. Use equal weights.</source>
      <translation>Ningún candidato tiene AICc, así que ninguno tiene peso de Akaike. Use pesos iguales.</translation>
    </message>
    <message>
      <source>An interval needs bootstrap replicates of {name}, and this model file has none. Give the output of nichetune:bootstrap, and use its selected candidate.</source>
      <translation>Un intervalo necesita réplicas bootstrap de {name}, y este archivo de modelo no tiene ninguna. Indique la salida de nichetune:bootstrap y use su candidato seleccionado.</translation>
    </message>
    <message>
      <source>replicates times background points</source>
      <translation>réplicas por puntos de fondo</translation>
    </message>
    <message>
      <source>Use another SCALE than the cumulative one, or fewer replicates.</source>
      <translation>Use una SCALE distinta de la acumulativa, o menos réplicas.</translation>
    </message>
    <message>
      <source>Bootstrap replicates to map: {count:,}.</source>
      <translation>Réplicas bootstrap que cartografiar: {count:,}.</translation>
    </message>
    <message>
      <source>For the area's bootstrap interval, give the map's PREDICTORS.</source>
      <translation>Para el intervalo bootstrap del área, indique los PREDICTORS del mapa.</translation>
    </message>
    <message>
      <source>The area's interval needs {path} as nichetune:predict wrote it, with the MODEL and the PREDICTORS that it was made from. Give those, or leave PREDICTORS out.</source>
      <translation>El intervalo del área necesita {path} tal como lo escribió nichetune:predict, con el MODEL y los PREDICTORS con que se hizo. Indíquelos, u omita PREDICTORS.</translation>
    </message>
    <message>
      <source>95% interval of the area: {lower:,.2f} to {upper:,.2f} km².</source>
      <translation>Intervalo del 95% del área: de {lower:,.2f} a {upper:,.2f} km².</translation>
    </message>
    <message>
      <source>No predictors are given. Give at least one raster.</source>
      <translation>No se indicaron predictores. Indique al menos un ráster.</translation>
    </message>
    <message>
      <source>CLASS_CODES and the lists of bands need rasters. Give PREDICTORS, or omit them.</source>
      <translation>CLASS_CODES y las listas de bandas necesitan rásteres. Indique PREDICTORS u omítalos.</translation>
    </message>
    <message>
      <source>None of these is one of the predictors needed ({names}), so the static rasters would supply them all: {given}. Say which is which in PREDICTOR_NAMES.</source>
      <translation>Ninguno de estos es uno de los predictores necesarios ({names}), así que los rásteres que se mantienen los aportarían todos: {given}. Indique la correspondencia en PREDICTOR_NAMES.</translation>
    </message>
    <message>
      <source>Carried over from the static rasters: {names}.</source>
      <translation>Se mantienen de los rásteres estáticos: {names}.</translation>
    </message>
    <message>
      <source>Not used: {given}.</source>
      <translation>Sin usar: {given}.</translation>
    </message>
    <message>
      <source>“{name}” would be carried over from the static rasters, but the values of {layer} look like it. In PREDICTOR_NAMES, write {name}={handle} to use that band, or {name}={static} to carry it over.</source>
      <translation>“{name}” se tomaría de los rásteres que se mantienen, pero los valores de {layer} se le parecen. En PREDICTOR_NAMES, escriba {name}={handle} para usar esa banda, o {name}={static} para mantenerlo.</translation>
    </message>
    <message>
      <source>CATEGORICAL_BANDS names “{band}”, but the model takes “{name}” as a quantity. Leave it out, or tune again with it.</source>
      <translation>CATEGORICAL_BANDS nombra “{band}”, pero el modelo toma “{name}” como una cantidad. Omítala, o vuelva a calibrar con ella.</translation>
    </message>
    <message>
      <source>{path} has {count} bands. Give a raster of one band.</source>
      <translation>{path} tiene {count} bandas. Indique un ráster de una sola banda.</translation>
    </message>
    <message>
      <source>The maps cut the world at different meridians. Put them on one grid with nichetune:alignpredictors.</source>
      <translation>Los mapas cortan el mundo por meridianos distintos. Llévelos a una misma cuadrícula con nichetune:alignpredictors.</translation>
    </message>
    <message>
      <source>cells in the box around the maps</source>
      <translation>celdas en el rectángulo que rodea los mapas</translation>
    </message>
    <message>
      <source>Use coarser maps, or maps of one region.</source>
      <translation>Use mapas de menor resolución o de una misma región.</translation>
    </message>
    <message>
      <source>Some predictors are needed but not given: {missing}. Those given are: {given}. Add the missing ones, or say which is which in PREDICTOR_NAMES, as in {example}=name.</source>
      <translation>Se necesitan predictores que no se indicaron: {missing}. Los indicados son: {given}. Añada los que faltan, o indique la correspondencia en PREDICTOR_NAMES, como en {example}=nombre.</translation>
    </message>
    <message>
      <source>{layer} matches several of the predictors needed: {names}. Give each its own, and say which is which in PREDICTOR_NAMES.</source>
      <translation>{layer} coincide con varios de los predictores necesarios: {names}. Dé a cada uno el suyo, e indique la correspondencia en PREDICTOR_NAMES.</translation>
    </message>
    <message>
      <source>PREDICTOR_NAMES has “{name}”, which is not one of the predictors needed: {names}. Put the needed name first, as in needed=given.</source>
      <translation>PREDICTOR_NAMES contiene “{name}”, que no es uno de los predictores necesarios: {names}. Ponga primero el nombre necesario, como en necesario=indicado.</translation>
    </message>
    <message>
      <source>PREDICTOR_NAMES has “{name}”, which is not among the predictors given: {given}.</source>
      <translation>PREDICTOR_NAMES contiene “{name}”, que no está entre los predictores indicados: {given}.</translation>
    </message>
    <message>
      <source>The predictor “{name}” could be any of: {layers}. Leave the others out, or pick one in PREDICTOR_NAMES, as in {name}={example}.</source>
      <translation>El predictor “{name}” podría ser cualquiera de estos: {layers}. Omita los demás, o elija uno en PREDICTOR_NAMES, como en {name}={example}.</translation>
    </message>
    <message>
      <source>MESS needs the training samples, which this model file does not hold. Set COMPARE_WITH to 3, the training ranges alone, which finds the same novel places.</source>
      <translation>MESS necesita las muestras de entrenamiento, que este archivo de modelo no contiene. Ponga COMPARE_WITH en 3, solo los rangos de entrenamiento, que encuentra los mismos lugares novedosos.</translation>
    </message>
    <message>
      <source>MESS needs the training records, which this model file does not hold. Set COMPARE_WITH to 2, the background.</source>
      <translation>MESS necesita los registros de entrenamiento, que este archivo de modelo no contiene. Ponga COMPARE_WITH en 2, el fondo.</translation>
    </message>
    <message>
      <source>ExDet and MOP's distance need the training points themselves, and a hidden or imported model holds only their ranges or quantiles. Leave out EXDET and MOP, or use the full model. MOP_COUNT works with any model.</source>
      <translation>ExDet y la distancia de MOP necesitan los propios puntos de entrenamiento, y un modelo oculto o importado solo contiene sus rangos o cuantiles. Omita EXDET y MOP, o use el modelo completo. MOP_COUNT funciona con cualquier modelo.</translation>
    </message>
    <message>
      <source>EXDET and MOP compare with points, not ranges. Set COMPARE_WITH to another option.</source>
      <translation>EXDET y MOP comparan con puntos, no con rangos. Elija otra opción en COMPARE_WITH.</translation>
    </message>
    <message>
      <source>EXDET and MOP need a continuous predictor that varies. Use MOP_COUNT instead.</source>
      <translation>EXDET y MOP necesitan un predictor continuo que varíe. Use MOP_COUNT en su lugar.</translation>
    </message>
    <message>
      <source>Novelty</source>
      <translation>Novedad</translation>
    </message>
    <message>
      <source>Leave out OCCUPIED_PATCHES, or use a coarser map.</source>
      <translation>Omita OCCUPIED_PATCHES o use un mapa de menor resolución.</translation>
    </message>
    <message>
      <source>joins of patches</source>
      <translation>uniones de parches</translation>
    </message>
    <message>
      <source>“{name}” ({seen} in training) and band {number} of {file} ({given})</source>
      <translation>“{name}” ({seen} en el entrenamiento) y la banda {number} de {file} ({given})</translation>
    </message>
    <message>
      <source>Only a band's position suggests these pairs, and the values do not confirm them: {pairs}. Say which is which in PREDICTOR_NAMES, as in {name}=file.tif:2 for a file's second band.</source>
      <translation>Solo la posición de una banda sugiere estos pares, y los valores no los confirman: {pairs}. Indique la correspondencia en PREDICTOR_NAMES, como en {name}=archivo.tif:2 para la segunda banda de un archivo.</translation>
    </message>
    <message>
      <source>Or give the STUDY_AREA of tuning, to compare there.</source>
      <translation>O indique el STUDY_AREA de la calibración, para comparar allí.</translation>
    </message>
    <message>
      <source>It has values in none of the cells that today's rasters have.</source>
      <translation>No tiene valores en ninguna de las celdas en que los tienen los rásteres actuales.</translation>
    </message>
    <message>
      <source>This rule needs the MODEL that made the map. Give it, or give a value.</source>
      <translation>Esta regla necesita el MODEL que generó el mapa. Indíquelo o indique un valor.</translation>
    </message>
    <message>
      <source>No cell has a value in every map given. Check their extents and NoData.</source>
      <translation>Ninguna celda tiene valor en todos los mapas indicados. Compruebe sus extensiones y su NoData.</translation>
    </message>
    <message>
      <source>OCCUPIED_PATCHES needs records. Give OCCURRENCES, or a MODEL that is neither hidden nor imported.</source>
      <translation>OCCUPIED_PATCHES necesita registros. Indique OCCURRENCES, o un MODEL que no sea oculto ni importado.</translation>
    </message>
    <message>
      <source>No record lies on the map, so no patch would be kept. Check the records' CRS.</source>
      <translation>Ningún registro cae en el mapa, así que no se conservaría ningún parche. Compruebe el SRC de los registros.</translation>
    </message>
    <message>
      <source>Unsuitable</source>
      <translation>No idóneo</translation>
    </message>
    <message>
      <source>Suitable</source>
      <translation>Idóneo</translation>
    </message>
    <message>
      <source>Unsuitable in both</source>
      <translation>No idóneo en ambos</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Perdido</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>Conservado</translation>
    </message>
    <message>
      <source>Gained</source>
      <translation>Ganado</translation>
    </message>
    <message>
      <source>{path} is not a binary map: it holds {value:.6g}, where only 0 and 1 may be. Make one with nichetune:threshold.</source>
      <translation>{path} no es un mapa binario: contiene {value:.6g}, cuando solo puede haber 0 y 1. Cree uno con nichetune:threshold.</translation>
    </message>
    <message>
      <source>{path} has no value in part of the ranges. Map novelty over the same area.</source>
      <translation>{path} no tiene valores en parte de las distribuciones. Cartografíe la novedad en la misma área.</translation>
    </message>
    <message>
      <source>The map has no CRS, so cells are counted, and areas are left empty.</source>
      <translation>El mapa no tiene SRC, así que se cuentan las celdas y las áreas se dejan vacías.</translation>
    </message>
    <message>
      <source>Cannot turn the range into polygons.</source>
      <translation>No se puede convertir la distribución en polígonos.</translation>
    </message>
    <message>
      <source>cell edges around the range</source>
      <translation>bordes de celda alrededor de la distribución</translation>
    </message>
    <message>
      <source>Leave out POLYGONS, or use a coarser map.</source>
      <translation>Omita POLYGONS o use un mapa de menor resolución.</translation>
    </message>
    <message>
      <source>The maps are on different scales: {scales}. Put them all on one, or make each a range with nichetune:threshold.</source>
      <translation>Los mapas están en escalas distintas: {scales}. Póngalos todos en la misma, o convierta cada uno en una distribución con nichetune:threshold.</translation>
    </message>
    <message>
      <source>{path} has negative values, so it is no map of suitability or of a range. Check its NoData value.</source>
      <translation>{path} tiene valores negativos, así que no es un mapa de idoneidad ni de distribución. Compruebe su valor NoData.</translation>
    </message>
    <message>
      <source>The projections have no value on the cells of today's maps. For another region, map each species with nichetune:predict and give those in INPUTS.</source>
      <translation>Las proyecciones no tienen valores en las celdas de los mapas actuales. Para otra región, cartografíe cada especie con nichetune:predict e indique esos mapas en INPUTS.</translation>
    </message>
    <message>
      <source>up to {peak:.6g} ({path})</source>
      <translation>hasta {peak:.6g} ({path})</translation>
    </message>
    <message>
      <source>No maps are given. Give INPUTS or INPUT_FOLDER.</source>
      <translation>No se indicaron mapas. Indique INPUTS o INPUT_FOLDER.</translation>
    </message>
    <message>
      <source>maps</source>
      <translation>mapas</translation>
    </message>
    <message>
      <source>Sum them in groups.</source>
      <translation>Súmelos por grupos.</translation>
    </message>
    <message>
      <source>Copies, which are not counted: {names}.</source>
      <translation>Copias, que no se cuentan: {names}.</translation>
    </message>
    <message>
      <source>{species} (not validated)</source>
      <translation>{species} (sin validar)</translation>
    </message>
    <message>
      <source>{species} ({auc:.3f})</source>
      <translation>{species} ({auc:.3f})</translation>
    </message>
    <message>
      <source>No species reaches MIN_AUC: {names}. Lower it.</source>
      <translation>Ninguna especie alcanza MIN_AUC: {names}. Redúzcalo.</translation>
    </message>
    <message>
      <source>Left out for a validation AUC under {least:g}: {count:,} of {total:,} species: {names}.</source>
      <translation>Especies excluidas por un AUC de validación menor que {least:g}: {count:,} de {total:,}: {names}.</translation>
    </message>
    <message>
      <source>Weak models in the sum, by validation AUC: {count:,} of {total:,}: {names}. MIN_AUC leaves such models out.</source>
      <translation>Modelos débiles en la suma, según el AUC de validación: {count:,} de {total:,}: {names}. MIN_AUC excluye esos modelos.</translation>
    </message>
    <message>
      <source>This rule needs each species' model, and {path} has no {file} beside it. Make the ranges with nichetune:threshold and sum those, or give a value.</source>
      <translation>Esta regla necesita el modelo de cada especie, y junto a {path} no hay ningún {file}. Cree las distribuciones con nichetune:threshold y súmelas, o indique un valor.</translation>
    </message>
    <message>
      <source>{path} does not say which model made it.</source>
      <translation>{path} no indica qué modelo lo generó.</translation>
    </message>
    <message>
      <source>MIN_AUC needs each map's own model beside it, as {file}.</source>
      <translation>MIN_AUC necesita junto a cada mapa su propio modelo, como {file}.</translation>
    </message>
    <message>
      <source>“{name}” has no values (in training: {seen})</source>
      <translation>“{name}” no tiene valores (en el entrenamiento: {seen})</translation>
    </message>
    <message>
      <source>No place has a value for every predictor: {reasons}. Check the NoData values, and any study area.</source>
      <translation>Ningún lugar tiene valor para todos los predictores: {reasons}. Compruebe los valores NoData y el área de estudio, si la hay.</translation>
    </message>
    <message>
      <source>their values lie in different places</source>
      <translation>sus valores están en lugares distintos</translation>
    </message>
    <message>
      <source>“{name}” spans {given} here and {seen} in training</source>
      <translation>“{name}” abarca {given} aquí y {seen} en el entrenamiento</translation>
    </message>
    <message>
      <source>These predictors seem to be in other units than in training, such as tenths of a degree, kelvins or anomalies (changes from today): {ranges}. Convert them, adding today's values to anomalies, or correct PREDICTOR_NAMES.</source>
      <translation>Estos predictores parecen estar en otras unidades que en el entrenamiento, como décimas de grado, kelvins o anomalías (cambios respecto a la actualidad): {ranges}. Conviértalos, sumando los valores actuales a las anomalías, o corrija PREDICTOR_NAMES.</translation>
    </message>
    <message>
      <source>Wholly outside the training range: {ranges}.</source>
      <translation>Totalmente fuera del rango de entrenamiento: {ranges}.</translation>
    </message>
    <message>
      <source>“{name}” has classes that are new to the model in {count:,} of {total:,} places: {classes}. No class's effect is applied there.</source>
      <translation>“{name}” tiene clases nuevas para el modelo en {count:,} de {total:,} lugares: {classes}. Allí no se aplica el efecto de ninguna clase.</translation>
    </message>
    <message>
      <source>“{name}” has a class that is new to the model in 1 of {total:,} places: {classes}. No class's effect is applied there.</source>
      <translation>“{name}” tiene una clase nueva para el modelo en 1 de {total:,} lugares: {classes}. Allí no se aplica el efecto de ninguna clase.</translation>
    </message>
    <message>
      <source>“{name}” has a class that is new to the model in the only place: {classes}. No class's effect is applied there.</source>
      <translation>“{name}” tiene una clase nueva para el modelo en el único lugar: {classes}. Allí no se aplica el efecto de ninguna clase.</translation>
    </message>
    <message>
      <source>To go on regardless, set ACCEPT_UNITS.</source>
      <translation>Para continuar de todos modos, active ACCEPT_UNITS.</translation>
    </message>
    <message>
      <source>No scenario is given. Give SCENARIOS or SCENARIO_FOLDER.</source>
      <translation>No se indicó ningún escenario. Indique SCENARIOS o SCENARIO_FOLDER.</translation>
    </message>
    <message>
      <source>scenarios</source>
      <translation>escenarios</translation>
    </message>
    <message>
      <source>Run them in groups.</source>
      <translation>Ejecútelos por grupos.</translation>
    </message>
    <message>
      <source>{path} is given twice. Give it once.</source>
      <translation>{path} se indicó dos veces. Indíquelo una sola vez.</translation>
    </message>
    <message>
      <source>Found no raster in the folder {path}.</source>
      <translation>No se encontró ningún ráster en la carpeta {path}.</translation>
    </message>
    <message>
      <source>SCENARIO_TABLE needs a column “file” or “scenario”, and takes “gcm”, “ssp” and “period”. Its columns are: {names}.</source>
      <translation>SCENARIO_TABLE necesita una columna “file” o “scenario”, y admite “gcm”, “ssp” y “period”. Sus columnas son: {names}.</translation>
    </message>
    <message>
      <source>“{name}” in SCENARIO_TABLE must name exactly one of the scenarios: {names}.</source>
      <translation>“{name}” en SCENARIO_TABLE debe nombrar exactamente uno de los escenarios: {names}.</translation>
    </message>
    <message>
      <source>Two rows of SCENARIO_TABLE differ for {path}. Keep one.</source>
      <translation>Dos filas de SCENARIO_TABLE difieren para {path}. Conserve una.</translation>
    </message>
    <message>
      <source>{first} and {second} are the same scenario, by their files, their names, or their climate model, pathway and period. Leave one out, or tell them apart in SCENARIO_TABLE.</source>
      <translation>{first} y {second} son el mismo escenario, por sus archivos, por sus nombres o por su modelo climático, trayectoria y periodo. Omita uno, o distíngalos en SCENARIO_TABLE.</translation>
    </message>
    <message>
      <source>The model is of {own}, and these records are of {other}.</source>
      <translation>El modelo es de {own}, y estos registros son de {other}.</translation>
    </message>
    <message>
      <source>Check the files, or set SPECIES to test on them anyway.</source>
      <translation>Compruebe los archivos, o establezca SPECIES para probar con ellos de todos modos.</translation>
    </message>
    <message>
      <source>{name} marks only some rows as absent, so it cannot be ABSENCES. Give it as OCCURRENCES alone, where its absences count as such.</source>
      <translation>{name} marca solo algunas filas como ausentes, así que no puede usarse como ABSENCES. Indique esa capa solo en OCCURRENCES, donde sus ausencias cuentan como tales.</translation>
    </message>
    <message>
      <source>test sites</source>
      <translation>sitios de prueba</translation>
    </message>
    <message>
      <source>No presence is left to test on. The log says why rows were dropped.</source>
      <translation>No queda ninguna presencia con la que probar. Los mensajes de registro indican por qué se descartaron filas.</translation>
    </message>
    <message>
      <source>Without both sets of coordinates, training sites cannot be recognised. Any among these records inflate the scores.</source>
      <translation>Sin ambos conjuntos de coordenadas no se pueden reconocer los sitios de entrenamiento. Los que haya entre estos registros inflan las puntuaciones.</translation>
    </message>
    <message>
      <source>{count} test sites are also training sites.</source>
      <translation>{count} sitios de prueba son también sitios de entrenamiento.</translation>
    </message>
    <message>
      <source>1 test site is also a training site.</source>
      <translation>1 sitio de prueba es también un sitio de entrenamiento.</translation>
    </message>
    <message>
      <source>Every presence lies where a training record does, so none is independent. Give other records, or set KEEP_TRAINING_SITES to use these all the same.</source>
      <translation>Todas las presencias coinciden con un registro de entrenamiento, así que ninguna es independiente. Indique otros registros, o active KEEP_TRAINING_SITES para usar estos de todos modos.</translation>
    </message>
    <message>
      <source>{count} test sites are left out for lying where a training record does. KEEP_TRAINING_SITES keeps them.</source>
      <translation>Se excluyen {count} sitios de prueba por coincidir con un registro de entrenamiento. KEEP_TRAINING_SITES los conserva.</translation>
    </message>
    <message>
      <source>1 test site is left out for lying where a training record does. KEEP_TRAINING_SITES keeps it.</source>
      <translation>Se excluye 1 sitio de prueba por coincidir con un registro de entrenamiento. KEEP_TRAINING_SITES lo conserva.</translation>
    </message>
    <message>
      <source>Background: {tally}.</source>
      <translation>Fondo: {tally}.</translation>
    </message>
    <message>
      <source>No background point is usable ({tally}).</source>
      <translation>Ningún punto de fondo es utilizable ({tally}).</translation>
    </message>
    <message>
      <source>Background: the model's own {count} points.</source>
      <translation>Fondo: los {count} puntos del propio modelo.</translation>
    </message>
    <message>
      <source>There is nothing to compare the presences with, since the model holds no background. Give PREDICTORS, BACKGROUND or ABSENCES.</source>
      <translation>No hay nada con qué comparar las presencias, porque el modelo no contiene fondo. Indique PREDICTORS, BACKGROUND o ABSENCES.</translation>
    </message>
    <message>
      <source>Without PREDICTORS, the values come from the fields of {name}.</source>
      <translation>Sin PREDICTORS, los valores se toman de los campos de {name}.</translation>
    </message>
    <message>
      <source>{path} was cut to an area drawn around records, so a map's outline would give them away. With HIDE_RECORDS, align the predictors to a wider region, and give that area to nichetune:tune as STUDY_AREA.</source>
      <translation>{path} se recortó a un área trazada alrededor de registros, así que el contorno de un mapa los revelaría. Con HIDE_RECORDS, alinee los predictores en una región más amplia, e indique esa área en nichetune:tune como STUDY_AREA.</translation>
    </message>
    <message>
      <source>Give the threshold as a number in VALUE, or choose another rule.</source>
      <translation>Indique el umbral como número en VALUE, o elija otra regla.</translation>
    </message>
    <message>
      <source>VALUE is used only with the option “{option}”. Choose that, or leave VALUE empty.</source>
      <translation>VALUE solo se usa con la opción “{option}”. Elíjala o deje VALUE vacío.</translation>
    </message>
    <message>
      <source>{path} shows “{content}”, not suitability. Give a suitability map.</source>
      <translation>{path} muestra “{content}”, no idoneidad. Indique un mapa de idoneidad.</translation>
    </message>
    <message>
      <source>{path} says that it holds {scale} output, but reaches {peak:.6g}, so it has been rescaled. Make it again with nichetune:predict, or give the threshold as a value.</source>
      <translation>{path} dice contener salida {scale}, pero llega a {peak:.6g}, así que se ha reescalado. Créelo de nuevo con nichetune:predict o dé el umbral como valor.</translation>
    </message>
    <message>
      <source>{path} is a map of another model ({other}, {other_id}) than this one ({species}, {own_id}). Give the model file that made the map.</source>
      <translation>{path} es un mapa de un modelo ({other}, {other_id}) distinto de este ({species}, {own_id}). Indique el archivo de modelo que generó el mapa.</translation>
    </message>
    <message>
      <source>The threshold is from the records' scores in trees that did not see them.</source>
      <translation>El umbral procede de las puntuaciones de los registros en árboles que no los vieron.</translation>
    </message>
    <message>
      <source>{path} does not say which model, candidate and scale made it. Make the map with nichetune:predict, or give the threshold as a value.</source>
      <translation>{path} no indica con qué modelo, candidato y escala se generó. Cree el mapa con nichetune:predict, o indique el umbral como un valor.</translation>
    </message>
    <message>
      <source>The records are hidden, so the threshold is an approximate one.</source>
      <translation>Los registros están ocultos, así que el umbral es aproximado.</translation>
    </message>
    <message>
      <source>Any threshold but a given value</source>
      <translation>Todo umbral que no sea un valor dado</translation>
    </message>
    <message>
      <source>{low:.6g} to {high:.6g}</source>
      <translation>de {low:.6g} a {high:.6g}</translation>
    </message>
    <message>
      <source>Use a field with fewer, or select some of the zones.</source>
      <translation>Use un campo con menos, o seleccione algunas de las zonas.</translation>
    </message>
    <message>
      <source>values of ZONE_FIELD</source>
      <translation>valores de ZONE_FIELD</translation>
    </message>
    <message>
      <source>Cannot merge the polygons of {name}.</source>
      <translation>No se pueden unir los polígonos de {name}.</translation>
    </message>
    <message>
      <source>The zones ({zones}) do not overlap the maps ({maps}). Check their CRS.</source>
      <translation>Las zonas ({zones}) no se superponen con los mapas ({maps}). Compruebe su SRC.</translation>
    </message>
    <message>
      <source>Joint Maxent learns from all species at once, so only nichetune:tunespecies can fit it, and no other step can fit it to one species. For this step, use a METHOD or MEMBERS without joint Maxent.</source>
      <translation>Maxent conjunto aprende de todas las especies a la vez, así que solo nichetune:tunespecies puede ajustarlo, y ningún otro paso puede ajustarlo a una sola especie. Para este paso, use un METHOD o unos MEMBERS sin Maxent conjunto.</translation>
    </message>
    <message>
      <source>These models cannot be hidden: even rounded, they could single out a record, as a tree's leaves do. Use a METHOD or MEMBERS without trees, or omit HIDE_RECORDS.</source>
      <translation>Estos modelos no se pueden ocultar: aun redondeados, podrían señalar un registro, como hacen las hojas de un árbol. Use un METHOD o unos MEMBERS sin árboles, u omita HIDE_RECORDS.</translation>
    </message>
    <message>
      <source>We compared {count} candidates: {names}.</source>
      <translation>Comparamos {count} candidatos: {names}.</translation>
    </message>
    <message>
      <source>Suitability is the model's own score, from 0 to 1.</source>
      <translation>La idoneidad es la puntuación propia del modelo, de 0 a 1.</translation>
    </message>
    <message>
      <source>Each line is a number of leaves; fewer trees give simpler models.</source>
      <translation>Cada línea es un número de hojas; con menos árboles, los modelos son más simples.</translation>
    </message>
    <message>
      <source>Most leaves in a tree</source>
      <translation>Máximo de hojas por árbol</translation>
    </message>
    <message>
      <source>Trees</source>
      <translation>Árboles</translation>
    </message>
    <message>
      <source>We fitted boosted regression trees ({paper}) with LightGBM, through {program}, with a learning rate of {rate:g} and a bag fraction of 0.75.</source>
      <translation>Ajustamos árboles de regresión potenciados ({paper}) con LightGBM, mediante {program}, con una tasa de aprendizaje de {rate:g} y una fracción de submuestreo de 0.75.</translation>
    </message>
    <message>
      <source>The background was weighted to equal the records in total.</source>
      <translation>El fondo se ponderó para que su peso total igualara al de los registros.</translation>
    </message>
    <message>
      <source>{trees} trees of {leaves} leaves</source>
      <translation>{trees} árboles de {leaves} hojas</translation>
    </message>
    <message>
      <source>We compared {count} candidates: every combination of leaves in a tree ({leaves}) and number of trees ({trees}).</source>
      <translation>Comparamos {count} candidatos: todas las combinaciones de hojas por árbol ({leaves}) y número de árboles ({trees}).</translation>
    </message>
    <message>
      <source>Suitability is the logistic function of the trees' sum.</source>
      <translation>La idoneidad es la función logística de la suma de los árboles.</translation>
    </message>
    <message>
      <source>Lower percentile</source>
      <translation>Percentil inferior</translation>
    </message>
    <message>
      <source>This method</source>
      <translation>Este método</translation>
    </message>
    <message>
      <source>PERCENTILES are the envelope's lower ends. Give values from 0 to under 50.</source>
      <translation>PERCENTILES son los extremos inferiores de la envolvente. Indique valores desde 0 hasta menos de 50.</translation>
    </message>
    <message>
      <source>no background point lies in the envelope</source>
      <translation>ningún punto de fondo cae dentro de la envolvente</translation>
    </message>
    <message>
      <source>We fitted niche envelopes as implemented in elapid ({elapid}), through {program}. A place scores the share of the envelope's conditions that it meets.</source>
      <translation>Ajustamos envolventes de nicho según su implementación en elapid ({elapid}), mediante {program}. La puntuación de un lugar es la proporción de las condiciones de la envolvente que cumple.</translation>
    </message>
    <message>
      <source>percentiles {ends}</source>
      <translation>percentiles {ends}</translation>
    </message>
    <message>
      <source>Suitability is the share of the envelope's conditions that are met.</source>
      <translation>La idoneidad es la proporción de las condiciones de la envolvente que se cumplen.</translation>
    </message>
    <message>
      <source>We fitted Maxent models ({maxent}) as implemented in elapid ({elapid}), through {program}.</source>
      <translation>Ajustamos modelos de Maxent ({maxent}) según su implementación en elapid ({elapid}), mediante {program}.</translation>
    </message>
    <message>
      <source>elapid's Maxent needs a continuous predictor</source>
      <translation>el Maxent de elapid necesita un predictor continuo</translation>
    </message>
    <message>
      <source>We built an ensemble with {program}: the equal mean of its members' predictions, each on its scale from 0 to 1. In any validation, all members were refitted to the same training data and their mean was scored as one model.</source>
      <translation>Construimos un ensamble con {program}: la media simple de las predicciones de sus miembros, cada una en su escala de 0 a 1. En toda validación, todos los miembros se reajustaron a los mismos datos de entrenamiento y su media se evaluó como un solo modelo.</translation>
    </message>
    <message>
      <source>Each member had NicheTune's default settings.</source>
      <translation>Cada miembro tuvo la configuración predeterminada de NicheTune.</translation>
    </message>
    <message>
      <source>Maxent entered the ensemble as the mean of every combination of feature classes ({classes}) and regularisation multiplier ({multipliers}); the other members had NicheTune's default settings.</source>
      <translation>Maxent entró en el ensamble como la media de todas las combinaciones de clases de funciones ({classes}) y multiplicador de regularización ({multipliers}); los demás miembros tuvieron la configuración predeterminada de NicheTune.</translation>
    </message>
    <message>
      <source>Ensemble</source>
      <translation>Ensamble</translation>
    </message>
    <message>
      <source>the ensemble of {members}</source>
      <translation>el ensamble de {members}</translation>
    </message>
    <message>
      <source>the member {member} alone</source>
      <translation>solo el miembro {member}</translation>
    </message>
    <message>
      <source>Suitability is the mean of the members' own, each from 0 to 1.</source>
      <translation>La idoneidad es la media de las de los miembros, cada una de 0 a 1.</translation>
    </message>
    <message>
      <source>Trees with fewer leaves give smoother models.</source>
      <translation>Los árboles con menos hojas dan modelos más suaves.</translation>
    </message>
    <message>
      <source>We fitted random forests of {count} trees with LightGBM, through {program}. Each tree drew about 63% of the records, and each split chose among the square root of the number of predictors.</source>
      <translation>Ajustamos bosques aleatorios de {count} árboles con LightGBM, mediante {program}. Cada árbol extrajo cerca del 63% de los registros, y cada división eligió entre la raíz cuadrada del número de predictores.</translation>
    </message>
    <message>
      <source>The background was down-sampled, so that a tree drew about as many of its points as records ({paper}).</source>
      <translation>El fondo se submuestreó, de modo que cada árbol extrajera aproximadamente tantos puntos de fondo como registros ({paper}).</translation>
    </message>
    <message>
      <source>up to {leaves} leaves</source>
      <translation>hasta {leaves} hojas</translation>
    </message>
    <message>
      <source>a forest with up to {leaves} leaves a tree</source>
      <translation>un bosque con hasta {leaves} hojas por árbol</translation>
    </message>
    <message>
      <source>Suitability is the share of presences in a place's leaf, averaged over the trees.</source>
      <translation>La idoneidad es la proporción de presencias en la hoja de un lugar, promediada entre los árboles.</translation>
    </message>
    <message>
      <source>We fitted a joint Maxent model (after {paper}) with {program}: the mean of {count} neural networks, whose two hidden layers of {units} units were shared by all species in the study. Any folds were made from the records of all species together, so that no withheld record trained the shared layers.</source>
      <translation>Ajustamos un modelo de Maxent conjunto (según {paper}) con {program}: la media de {count} redes neuronales, cuyas dos capas ocultas de {units} unidades fueron compartidas por todas las especies del estudio. Los pliegues, si los hubo, se formaron con los registros de todas las especies juntas, de modo que ningún registro reservado entrenó las capas compartidas.</translation>
    </message>
    <message>
      <source>joint Maxent</source>
      <translation>Maxent conjunto</translation>
    </message>
    <message>
      <source>Suitability is cloglog output.</source>
      <translation>La idoneidad es la salida cloglog.</translation>
    </message>
    <message>
      <source>Use fewer folds.</source>
      <translation>Use menos pliegues.</translation>
    </message>
    <message>
      <source>Lambdas files are imported, not tuned. Use nichetune:importlambdas.</source>
      <translation>Los archivos lambdas se importan, no se calibran. Use nichetune:importlambdas.</translation>
    </message>
    <message>
      <source>linear</source>
      <translation>lineal</translation>
    </message>
    <message>
      <source>quadratic</source>
      <translation>cuadrática</translation>
    </message>
    <message>
      <source>hinge</source>
      <translation>bisagra</translation>
    </message>
    <message>
      <source>product</source>
      <translation>producto</translation>
    </message>
    <message>
      <source>threshold</source>
      <translation>umbral</translation>
    </message>
    <message>
      <source>Each line is a set of feature classes; higher multipliers give simpler models.</source>
      <translation>Cada línea es un conjunto de clases de funciones; los multiplicadores más altos dan modelos más simples.</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Funciones</translation>
    </message>
    <message>
      <source>Regularisation multiplier</source>
      <translation>Multiplicador de regularización</translation>
    </message>
    <message>
      <source>the fit missed optimality by {error:.1e}</source>
      <translation>el ajuste quedó a {error:.1e} de la optimalidad</translation>
    </message>
    <message>
      <source>We fitted Maxent models ({maxent}), in the formulation of maxnet ({maxnet}), with {program}.</source>
      <translation>Ajustamos modelos de Maxent ({maxent}), en la formulación de maxnet ({maxnet}), con {program}.</translation>
    </message>
    <message>
      <source>{classes}, multiplier {rm:g}</source>
      <translation>{classes}, multiplicador {rm:g}</translation>
    </message>
    <message>
      <source>{names} features ({classes}) with a regularisation multiplier of {rm:g}</source>
      <translation>funciones de clase {names} ({classes}) con un multiplicador de regularización de {rm:g}</translation>
    </message>
    <message>
      <source>Following {enmeval}, we compared {count} candidates: every combination of feature classes ({sets}, where {key}) and regularisation multiplier ({multipliers}).</source>
      <translation>Siguiendo a {enmeval}, comparamos {count} candidatos: todas las combinaciones de clases de funciones ({sets}, donde {key}) y multiplicador de regularización ({multipliers}).</translation>
    </message>
    <message>
      <source>Only one multiplier was tried.</source>
      <translation>Solo se probó un multiplicador.</translation>
    </message>
    <message>
      <source>A value other than {rm:g} may do better. Give several in MULTIPLIERS.</source>
      <translation>Un valor distinto de {rm:g} podría dar mejor resultado. Indique varios en MULTIPLIERS.</translation>
    </message>
    <message>
      <source>The best multiplier is at the edge of the grid.</source>
      <translation>El mejor multiplicador está en el extremo de la malla.</translation>
    </message>
    <message>
      <source>{rm:g} is the lowest that was tried. Tune again with lower ones too.</source>
      <translation>{rm:g} es el más bajo que se probó. Vuelva a calibrar incluyendo otros más bajos.</translation>
    </message>
    <message>
      <source>{rm:g} is the highest that was tried. Tune again with higher ones too.</source>
      <translation>{rm:g} es el más alto que se probó. Vuelva a calibrar incluyendo otros más altos.</translation>
    </message>
    <message>
      <source>Maxent (built in)</source>
      <translation>Maxent (integrado)</translation>
    </message>
    <message>
      <source>Maxent (elapid)</source>
      <translation>Maxent (elapid)</translation>
    </message>
    <message>
      <source>Niche envelope (elapid)</source>
      <translation>Envolvente de nicho (elapid)</translation>
    </message>
    <message>
      <source>Random forest (LightGBM)</source>
      <translation>Bosque aleatorio (LightGBM)</translation>
    </message>
    <message>
      <source>Boosted trees (LightGBM)</source>
      <translation>Árboles potenciados (LightGBM)</translation>
    </message>
    <message>
      <source>Ensemble of methods</source>
      <translation>Ensamble de métodos</translation>
    </message>
    <message>
      <source>Joint Maxent (many species only)</source>
      <translation>Maxent conjunto (solo con muchas especies)</translation>
    </message>
    <message>
      <source>Unknown method “{name}”. Use one of: {names}.</source>
      <translation>Método desconocido: “{name}”. Use uno de estos: {names}.</translation>
    </message>
    <message>
      <source>MEMBERS is for an ensemble. Set METHOD to 5, or leave MEMBERS empty.</source>
      <translation>MEMBERS es para un ensamble. Establezca METHOD en 5, o deje MEMBERS vacío.</translation>
    </message>
    <message>
      <source>MEMBERS is “{given}”, but an ensemble needs two or more of these names: {names}.</source>
      <translation>MEMBERS es “{given}”, pero un ensamble necesita dos o más de estos nombres: {names}.</translation>
    </message>
    <message>
      <source>Fitting a random forest or boosted trees</source>
      <translation>El ajuste de un bosque aleatorio o de árboles potenciados</translation>
    </message>
    <message>
      <source>Four blocks need four records, but there are {count}. Add records.</source>
      <translation>Cuatro bloques necesitan cuatro registros, pero hay {count}. Añada registros.</translation>
    </message>
    <message>
      <source>Four blocks need four records, but there is 1. Add records.</source>
      <translation>Cuatro bloques necesitan cuatro registros, pero hay 1. Añada registros.</translation>
    </message>
    <message>
      <source>FOLD_BUFFER needs folds. Choose a partition, or leave it at 0.</source>
      <translation>FOLD_BUFFER necesita pliegues. Elija una partición o déjelo en 0.</translation>
    </message>
    <message>
      <source>FOLD_BUFFER needs coordinates for the records and the background. Add longitude and latitude columns, or leave it at 0.</source>
      <translation>FOLD_BUFFER necesita las coordenadas de los registros y del fondo. Añada las columnas longitude y latitude, o déjelo en 0.</translation>
    </message>
    <message>
      <source>FOLD_BUFFER cannot be measured: some points are not on the globe. Check their CRS.</source>
      <translation>No se puede medir FOLD_BUFFER: algunos puntos no están sobre el globo. Compruebe su SRC.</translation>
    </message>
    <message>
      <source>distances for a buffer (folds times points)</source>
      <translation>distancias para un buffer (pliegues por puntos)</translation>
    </message>
    <message>
      <source>Use fewer folds or background points.</source>
      <translation>Use menos pliegues o puntos de fondo.</translation>
    </message>
    <message>
      <source>FINE_FACTOR must be at least 1, and COARSE_FACTOR at least 2.</source>
      <translation>FINE_FACTOR debe ser al menos 1, y COARSE_FACTOR, al menos 2.</translation>
    </message>
    <message>
      <source>The checkerboard has {count:,} squares, so the preview shows only the {shown:,} that hold points or lie near records. Unedited, it still serves as FOLD_REGIONS everywhere.</source>
      <translation>El tablero tiene {count:,} casillas, así que la vista previa muestra solo las {shown:,} que contienen puntos o están cerca de registros. Si no se edita, sigue sirviendo como FOLD_REGIONS en todas partes.</translation>
    </message>
    <message>
      <source>A checkerboard is made of raster cells. Give PREDICTORS, or choose block folds.</source>
      <translation>Un tablero de ajedrez se compone de celdas de ráster. Indique PREDICTORS o elija pliegues en bloques.</translation>
    </message>
    <message>
      <source>the number of places with records</source>
      <translation>el número de lugares con registros</translation>
    </message>
    <message>
      <source>A partition into geographic clusters</source>
      <translation>Una partición en conglomerados geográficos</translation>
    </message>
    <message>
      <source>{table} holds folds ({schemes}), which are not used: new ones are made ({used}). Set PARTITION to 5 to use them.</source>
      <translation>{table} contiene pliegues ({schemes}), que no se usan: se crean otros nuevos ({used}). Ponga PARTITION en 5 para usarlos.</translation>
    </message>
    <message>
      <source>The folds of {table} have a buffer, but its column {column} is gone. Set FOLD_BUFFER.</source>
      <translation>Los pliegues de {table} tienen buffer, pero falta su columna {column}. Establezca FOLD_BUFFER.</translation>
    </message>
    <message>
      <source>{table} holds folds with a buffer of {metres} m, which this partition would ignore. Set PARTITION to 5 (from a fold field) to use them, or set FOLD_BUFFER, or give the records without folds.</source>
      <translation>{table} contiene pliegues con un buffer de {metres} m, que esta partición ignoraría. Establezca PARTITION en 5 (de un campo de pliegues) para usarlos, o establezca FOLD_BUFFER, o indique los registros sin pliegues.</translation>
    </message>
    <message>
      <source>The folds need one buffer, but the column {column} of {table} says {metres} m and FOLD_BUFFER is {asked:.10g}. Leave FOLD_BUFFER at 0 to use the column's one value, or remove the column.</source>
      <translation>Los pliegues necesitan un único buffer, pero la columna {column} de {table} indica {metres} m y FOLD_BUFFER es {asked:.10g}. Deje FOLD_BUFFER en 0 para usar el valor único de la columna, o elimine la columna.</translation>
    </message>
    <message>
      <source>By distance, this test is easier than the map's task, so its scores may be too high.</source>
      <translation>Por las distancias, esta prueba es más fácil que la tarea del mapa, así que sus puntuaciones pueden ser demasiado altas.</translation>
    </message>
    <message>
      <source>By distance, this test is about as hard as the map's task.</source>
      <translation>Por las distancias, esta prueba tiene una dificultad parecida a la de la tarea del mapa.</translation>
    </message>
    <message>
      <source>By distance, this test is harder than the map's task, so its scores may be too low.</source>
      <translation>Por las distancias, esta prueba es más difícil que la tarea del mapa, así que sus puntuaciones pueden ser demasiado bajas.</translation>
    </message>
    <message>
      <source>Withheld records lie a median of {distance} from the nearest training record.</source>
      <translation>Los registros reservados están a una mediana de {distance} del registro de entrenamiento más próximo.</translation>
    </message>
    <message>
      <source>The map's cells lie {distance} from the nearest record.</source>
      <translation>Las celdas del mapa están a {distance} del registro más próximo.</translation>
    </message>
    <message>
      <source>The background lies {distance} from the nearest record.</source>
      <translation>El fondo está a {distance} del registro más próximo.</translation>
    </message>
    <message>
      <source>Without rasters the background stands for the map, which holds only if it covers the map evenly: a target group does not.</source>
      <translation>Sin rásteres, el fondo representa el mapa, lo que solo es válido si lo cubre de manera uniforme: un grupo objetivo no lo hace.</translation>
    </message>
    <message>
      <source>This partition measures in metres, which needs a CRS. Give the layers their CRS, set POINTS_CRS for a table, or choose block folds.</source>
      <translation>Esta partición mide en metros, para lo que necesita un SRC. Asigne a las capas su SRC, establezca POINTS_CRS para una tabla o elija pliegues en bloques.</translation>
    </message>
    <message>
      <source>Some records are not on the globe. Check their CRS.</source>
      <translation>Algunos registros no están sobre el globo. Compruebe su SRC.</translation>
    </message>
    <message>
      <source>Environmental clusters need a continuous predictor that varies over the records. Add one to PREDICTORS, or choose another partition.</source>
      <translation>Los conglomerados ambientales necesitan un predictor continuo que varíe entre los registros. Añada uno a PREDICTORS o elija otra partición.</translation>
    </message>
    <message>
      <source>Only one continuous predictor varies, so each fold is a stretch of “{name}” that its models never see.</source>
      <translation>Solo varía un predictor continuo, así que cada pliegue es un tramo de “{name}” que sus modelos nunca ven.</translation>
    </message>
    <message>
      <source>the number of records with different conditions</source>
      <translation>el número de registros con condiciones distintas</translation>
    </message>
    <message>
      <source>fold {label}: {share:.0%} ({m}/{n})</source>
      <translation>pliegue {label}: {share:.0%} ({m}/{n})</translation>
    </message>
    <message>
      <source>Extrapolation: records outside the predictor ranges of the other folds' records: {shares}.</source>
      <translation>Extrapolación: registros fuera de los rangos de predictores de los registros de los demás pliegues: {shares}.</translation>
    </message>
    <message>
      <source>Outside the ranges of the training records and background together, where a model is clamped: {shares}.</source>
      <translation>Fuera de los rangos conjuntos de los registros y el fondo de entrenamiento, donde se aplica clamping al modelo: {shares}.</translation>
    </message>
    <message>
      <source>This model file does not hold its folds' buffers. Use a model made without HIDE_RECORDS.</source>
      <translation>Este archivo de modelo no contiene los buffers de sus pliegues. Use un modelo creado sin HIDE_RECORDS.</translation>
    </message>
    <message>
      <source>Spatial folds need coordinates for the records and the background. Add longitude and latitude columns, set X_FIELD and Y_FIELD, or choose random folds.</source>
      <translation>Los pliegues espaciales necesitan las coordenadas de los registros y del fondo. Añada las columnas longitude y latitude, establezca X_FIELD e Y_FIELD, o elija pliegues aleatorios.</translation>
    </message>
    <message>
      <source>K is {k}, but must be from {least} to {why}, {most}.</source>
      <translation>K vale {k}, pero debe estar entre {least} y {why}, {most}.</translation>
    </message>
    <message>
      <source>Choose a smaller K.</source>
      <translation>Elija un K menor.</translation>
    </message>
    <message>
      <source>With fewer than {count} records, jackknife folds are recommended.</source>
      <translation>Con menos de {count} registros, se recomiendan los pliegues jackknife.</translation>
    </message>
    <message>
      <source>No folds: the candidates are not cross-validated.</source>
      <translation>Sin pliegues: no se aplica validación cruzada a los candidatos.</translation>
    </message>
    <message>
      <source>{count} of one record each</source>
      <translation>{count} de un registro cada uno</translation>
    </message>
    <message>
      <source>fold {label}: {n} records and {m} background</source>
      <translation>pliegue {label}: {n} registros y {m} puntos de fondo</translation>
    </message>
    <message>
      <source>fold {label}: 1 record and {m} background</source>
      <translation>pliegue {label}: 1 registro y {m} puntos de fondo</translation>
    </message>
    <message>
      <source>fold {label}: {n} records and 1 background</source>
      <translation>pliegue {label}: {n} registros y 1 punto de fondo</translation>
    </message>
    <message>
      <source>fold {label}: 1 record and 1 background</source>
      <translation>pliegue {label}: 1 registro y 1 punto de fondo</translation>
    </message>
    <message>
      <source>fold {label}: {n} records</source>
      <translation>pliegue {label}: {n} registros</translation>
    </message>
    <message>
      <source>fold {label}: 1 record</source>
      <translation>pliegue {label}: 1 registro</translation>
    </message>
    <message>
      <source>Folds ({scheme}): {sizes}.</source>
      <translation>Pliegues ({scheme}): {sizes}.</translation>
    </message>
    <message>
      <source>Empty folds, with no records: {labels}. They are skipped, and their background is never withheld.</source>
      <translation>Pliegues vacíos, sin registros: {labels}. Se omiten, y su fondo nunca se reserva.</translation>
    </message>
    <message>
      <source>{count} background points are in no fold, and are never withheld.</source>
      <translation>{count} puntos de fondo no están en ningún pliegue y nunca se reservan.</translation>
    </message>
    <message>
      <source>1 background point is in no fold, and is never withheld.</source>
      <translation>1 punto de fondo no está en ningún pliegue y nunca se reserva.</translation>
    </message>
    <message>
      <source>The buffer of {metres:.10g} m takes a further {records:.1f} records (at most {most}) and {background:.1f} background points out of a fold's training, on average.</source>
      <translation>El buffer de {metres:.10g} m excluye del entrenamiento de un pliegue, en promedio, otros {records:.1f} registros ({most} como máximo) y {background:.1f} puntos de fondo.</translation>
    </message>
    <message>
      <source>Too few records or no background are left to train on in fold {labels}, which tune will skip. Choose another partition, smaller squares or a smaller buffer.</source>
      <translation>Quedan muy pocos registros o ningún fondo para entrenar en el pliegue {labels}, que la calibración omitirá. Elija otra partición, casillas más pequeñas o un buffer menor.</translation>
    </message>
    <message>
      <source>the number of records less two</source>
      <translation>el número de registros menos dos</translation>
    </message>
    <message>
      <source>Distance-matched folds need the map's cells. Give PREDICTORS.</source>
      <translation>Los pliegues de distancias igualadas necesitan las celdas del mapa. Indique PREDICTORS.</translation>
    </message>
    <message>
      <source>The records lie in too few places for {k} distance-matched folds, none with over half of them. Thin them with nichetune:thinoccurrences, or choose other folds.</source>
      <translation>Los registros están en muy pocos lugares para formar {k} pliegues de distancias igualadas sin que ninguno tenga más de la mitad. Fíltrelos con nichetune:thinoccurrences o elija otros pliegues.</translation>
    </message>
    <message>
      <source>Cannot measure the polygons of the folds.</source>
      <translation>No se pueden medir los polígonos de los pliegues.</translation>
    </message>
    <message>
      <source>The rule column of the fold regions is damaged. Partition again.</source>
      <translation>La columna de regla de las regiones de pliegues está dañada. Vuelva a particionar.</translation>
    </message>
    <message>
      <source>Cannot draw the folds.</source>
      <translation>No se pueden dibujar los pliegues.</translation>
    </message>
    <message>
      <source>The preview</source>
      <translation>La vista previa</translation>
    </message>
    <message>
      <source>The best match merged {count:.0f} clusters of records.</source>
      <translation>La mejor coincidencia unió {count:.0f} conglomerados de registros.</translation>
    </message>
    <message>
      <source>The records were no nearer to each other than the mapped area was to them (one-sided Kolmogorov-Smirnov test, p ≥ 0.05), so kNNDM gave random folds.</source>
      <translation>Los registros no estaban más cerca entre sí que el área cartografiada de ellos (prueba unilateral de Kolmogorov-Smirnov, p ≥ 0.05), así que kNNDM dio pliegues aleatorios.</translation>
    </message>
    <message>
      <source>The blocks' side was set to {side}.</source>
      <translation>El lado de los bloques se fijó en {side}.</translation>
    </message>
    <message>
      <source>The blocks' side, {side}, was the median range of the continuous predictors' variograms.</source>
      <translation>El lado de los bloques, {side}, fue la mediana del alcance de los variogramas de los predictores continuos.</translation>
    </message>
    <message>
      <source>The blocks' side was {side}. The median range of the continuous predictors' variograms was {range}, but blocks that large left a fold with under half its share of the records.</source>
      <translation>El lado de los bloques fue {side}. La mediana del alcance de los variogramas de los predictores continuos fue {range}, pero unos bloques tan grandes dejaban un pliegue con menos de la mitad de los registros que le correspondían.</translation>
    </message>
    <message>
      <source>They came from the partition “{name}”.</source>
      <translation>Procedían de la partición “{name}”.</translation>
    </message>
    <message>
      <source>Block</source>
      <translation>Bloques</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records into four spatial blocks with about equal numbers of records, {cuts}.</source>
      <translation>Para la validación cruzada dividimos los registros en cuatro bloques espaciales con un número similar de registros, {cuts}.</translation>
    </message>
    <message>
      <source>split by latitude and then by longitude</source>
      <translation>separados por latitud y luego por longitud</translation>
    </message>
    <message>
      <source>split by longitude and then by latitude</source>
      <translation>separados por longitud y luego por latitud</translation>
    </message>
    <message>
      <source>in bands of latitude</source>
      <translation>en franjas de latitud</translation>
    </message>
    <message>
      <source>in bands of longitude</source>
      <translation>en franjas de longitud</translation>
    </message>
    <message>
      <source>Checkerboard 1 (two folds)</source>
      <translation>Tablero de ajedrez 1 (dos pliegues)</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records into two folds by a checkerboard with squares of {fine} × {fine} cells.</source>
      <translation>Para la validación cruzada dividimos los registros en dos pliegues mediante un tablero de ajedrez con casillas de {fine} × {fine} celdas.</translation>
    </message>
    <message>
      <source>Checkerboard 2 (four folds)</source>
      <translation>Tablero de ajedrez 2 (cuatro pliegues)</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records into four folds by two nested checkerboards, with squares of {fine} × {fine} and {coarse} × {coarse} cells.</source>
      <translation>Para la validación cruzada dividimos los registros en cuatro pliegues mediante dos tableros de ajedrez anidados, con casillas de {fine} × {fine} y {coarse} × {coarse} celdas.</translation>
    </message>
    <message>
      <source>Random k-fold</source>
      <translation>k pliegues aleatorios</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records at random into {count} folds.</source>
      <translation>Para la validación cruzada dividimos los registros al azar en {count} pliegues.</translation>
    </message>
    <message>
      <source>Jackknife (leave one out)</source>
      <translation>Jackknife (dejar uno fuera)</translation>
    </message>
    <message>
      <source>For cross-validation we withheld each of the {count} records in turn (jackknife).</source>
      <translation>Para la validación cruzada reservamos sucesivamente cada uno de los {count} registros (jackknife).</translation>
    </message>
    <message>
      <source>From a fold field or fold regions</source>
      <translation>De un campo o de regiones de pliegues</translation>
    </message>
    <message>
      <source>For cross-validation we used {count} predefined folds.</source>
      <translation>Para la validación cruzada usamos {count} pliegues predefinidos.</translation>
    </message>
    <message>
      <source>For cross-validation we used 1 predefined fold.</source>
      <translation>Para la validación cruzada usamos 1 pliegue predefinido.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Ninguna</translation>
    </message>
    <message>
      <source>The models were not cross-validated.</source>
      <translation>No se aplicó validación cruzada a los modelos.</translation>
    </message>
    <message>
      <source>Distance-matched (kNNDM)</source>
      <translation>Distancias igualadas (kNNDM)</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records into {count} folds by k-fold nearest neighbour distance matching (kNNDM; {source}), which matches the distances from withheld to training records to those from the mapped area to the records.</source>
      <translation>Para la validación cruzada dividimos los registros en {count} pliegues por igualación de distancias al vecino más próximo (kNNDM; {source}), que iguala las distancias de los registros reservados a los de entrenamiento con las del área cartografiada a los registros.</translation>
    </message>
    <message>
      <source>Sized blocks</source>
      <translation>Bloques de tamaño dado</translation>
    </message>
    <message>
      <source>For cross-validation we dealt square blocks to {count} folds, with numbers of records as even as could be found ({source}).</source>
      <translation>Para la validación cruzada repartimos bloques cuadrados en {count} pliegues, con los números de registros más parejos que se pudieron encontrar ({source}).</translation>
    </message>
    <message>
      <source>Environmental clusters</source>
      <translation>Conglomerados ambientales</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records into {count} environmental clusters, by k-means on the standardised continuous predictors ({source}).</source>
      <translation>Para la validación cruzada dividimos los registros en {count} conglomerados ambientales, mediante k-medias sobre los predictores continuos estandarizados ({source}).</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records into {count} geographic clusters by k-means.</source>
      <translation>Para la validación cruzada dividimos los registros en {count} conglomerados geográficos mediante k-medias.</translation>
    </message>
    <message>
      <source>FOLD_FIELD or FOLD_REGIONS is given, but the partition is another. Set PARTITION to 5 (from a fold field or fold regions), or leave them out.</source>
      <translation>Se indicó FOLD_FIELD o FOLD_REGIONS, pero la partición es otra. Establezca PARTITION en 5 (de un campo o de regiones de pliegues), u omítalos.</translation>
    </message>
    <message>
      <source>The presences have folds, but the absences have none. Label them too, or give FOLD_REGIONS.</source>
      <translation>Las presencias tienen pliegues, pero las ausencias no. Etiquételas también, o indique FOLD_REGIONS.</translation>
    </message>
    <message>
      <source>Folds from a field or from regions cannot be made anew. Choose another partition.</source>
      <translation>Los pliegues de un campo o de regiones no se pueden generar de nuevo. Elija otra partición.</translation>
    </message>
    <message>
      <source>BLOCK_SIZE is not used. Set PARTITION to 8 for squares of that size.</source>
      <translation>BLOCK_SIZE no se usa. Establezca PARTITION en 8 para obtener cuadrados de ese tamaño.</translation>
    </message>
    <message>
      <source>K is {k}, but must be from 2 to the number of records, {count}.</source>
      <translation>K es {k}, pero debe estar entre 2 y el número de registros, {count}.</translation>
    </message>
    <message>
      <source>The records ({records}) and the background ({background}) do not overlap, so blocks cannot divide both. Check their CRSs, and that x and y are not swapped.</source>
      <translation>Los registros ({records}) y el fondo ({background}) no se superponen, así que los bloques no pueden dividir ambos. Compruebe sus SRC y que x e y no estén intercambiadas.</translation>
    </message>
    <message>
      <source>The squares are too small to draw over so large an area, so the preview is rough. Together with the records' folds, it is still exact as FOLD_REGIONS.</source>
      <translation>Los cuadrados son demasiado pequeños para dibujarlos en un área tan grande, así que la vista previa es aproximada. Junto con los pliegues de los registros, sigue siendo exacta como FOLD_REGIONS.</translation>
    </message>
    <message>
      <source>the number of records</source>
      <translation>el número de registros</translation>
    </message>
    <message>
      <source>BLOCK_SIZE is {side:g}. Give metres, not degrees.</source>
      <translation>BLOCK_SIZE vale {side:g}. Indique metros, no grados.</translation>
    </message>
    <message>
      <source>Squares of {side} cannot divide the records into {k} folds: {count} hold records, and one holds {most}. Set a smaller BLOCK_SIZE or K, or thin the records.</source>
      <translation>Los cuadrados de {side} no pueden dividir los registros en {k} pliegues: {count} contienen registros, y uno contiene {most}. Reduzca BLOCK_SIZE o K, o filtre los registros.</translation>
    </message>
    <message>
      <source>Squares of {side} cannot divide the records into {k} folds: one square holds all {most}. Set a smaller BLOCK_SIZE or K, or thin the records.</source>
      <translation>Los cuadrados de {side} no pueden dividir los registros en {k} pliegues: un solo cuadrado contiene los {most}. Reduzca BLOCK_SIZE o K, o filtre los registros.</translation>
    </message>
    <message>
      <source>The squares' size is estimated from continuous predictors, and none is given that varies. Add one to PREDICTORS, or set BLOCK_SIZE in metres.</source>
      <translation>El tamaño de los cuadrados se estima a partir de predictores continuos, y no se indicó ninguno que varíe. Añada uno a PREDICTORS o establezca BLOCK_SIZE en metros.</translation>
    </message>
    <message>
      <source>There are too few cells to estimate the squares' size. Set BLOCK_SIZE in metres.</source>
      <translation>Hay muy pocas celdas para estimar el tamaño de los cuadrados. Establezca BLOCK_SIZE en metros.</translation>
    </message>
    <message>
      <source>Ranges of autocorrelation: {ranges}.</source>
      <translation>Alcances de la autocorrelación: {ranges}.</translation>
    </message>
    <message>
      <source>{name} shows only some squares of a fine checkerboard, and has been edited, filtered or reprojected since. Give the PREVIEW as it was written, or choose the checkerboard in PARTITION.</source>
      <translation>{name} muestra solo algunas casillas de un tablero fino, y después se editó, filtró o reproyectó. Indique PREVIEW tal como se escribió, o elija el tablero de ajedrez en PARTITION.</translation>
    </message>
    <message>
      <source>The folds {first} and {second} of {name} overlap at {x:.8g}, {y:.8g}. Give each place one fold.</source>
      <translation>Los pliegues {first} y {second} de {name} se superponen en {x:.8g}, {y:.8g}. Asigne un solo pliegue a cada lugar.</translation>
    </message>
    <message>
      <source>{name} was edited, or made from other records or predictors, so its polygons count as drawn. Near their edges, folds can differ from the partition's.</source>
      <translation>{name} se editó, o se hizo con otros registros o predictores, así que sus polígonos cuentan tal como están dibujados. Cerca de sus bordes, los pliegues pueden diferir de los de la partición.</translation>
    </message>
    <message>
      <source>All records are in one fold. Give at least two folds.</source>
      <translation>Todos los registros están en un mismo pliegue. Indique al menos dos pliegues.</translation>
    </message>
    <message>
      <source>{count} points lie in another fold of {regions} than their own (rows {rows} of {table}). Give the outputs of one partition, made with the same predictors as here, or points without a fold column.</source>
      <translation>{count} puntos caen en un pliegue de {regions} distinto del suyo (filas {rows} de {table}). Indique las salidas de una misma partición, hecha con los mismos predictores que aquí, o puntos sin columna de pliegues.</translation>
    </message>
    <message>
      <source>1 point lies in another fold of {regions} than its own (row {rows} of {table}). Give the outputs of one partition, made with the same predictors as here, or points without a fold column.</source>
      <translation>1 punto cae en un pliegue de {regions} distinto del suyo (fila {rows} de {table}). Indique las salidas de una misma partición, hecha con los mismos predictores que aquí, o puntos sin columna de pliegues.</translation>
    </message>
    <message>
      <source>{count} points have no fold (rows {rows} of {table}). Label every one, or give the partition the same predictors, study area and species as here.</source>
      <translation>{count} puntos no tienen pliegue (filas {rows} de {table}). Etiquételos todos, o use en la partición los mismos predictores, área de estudio y especie que aquí.</translation>
    </message>
    <message>
      <source>1 point has no fold (row {rows} of {table}). Label every one, or give the partition the same predictors, study area and species as here.</source>
      <translation>1 punto no tiene pliegue (fila {rows} de {table}). Etiquételos todos, o use en la partición los mismos predictores, área de estudio y especie que aquí.</translation>
    </message>
    <message>
      <source>No background point lies in FOLD_REGIONS. Give regions that cover the study area.</source>
      <translation>Ningún punto de fondo cae en FOLD_REGIONS. Indique regiones que cubran el área de estudio.</translation>
    </message>
    <message>
      <source>The records' folds are spatial, but no background point has a fold, so none would be withheld. Give the partition's PREVIEW as FOLD_REGIONS, or its OUTPUT_BACKGROUND as BACKGROUND.</source>
      <translation>Los pliegues de los registros son espaciales, pero ningún punto de fondo tiene pliegue, así que no se reservaría ninguno. Indique la salida PREVIEW de la partición como FOLD_REGIONS, o su OUTPUT_BACKGROUND como BACKGROUND.</translation>
    </message>
    <message>
      <source>The background's folds ({background}) are not the records' ({records}). Give both from one partition.</source>
      <translation>Los pliegues del fondo ({background}) no son los de los registros ({records}). Tome ambos de una misma partición.</translation>
    </message>
    <message>
      <source>No cell has a value in every predictor (cells with values: {counts}). Check the rasters' CRSs and NoData values, and the study area.</source>
      <translation>Ninguna celda tiene valor en todos los predictores (celdas con valores: {counts}). Compruebe los SRC y los valores NoData de los rásteres, y el área de estudio.</translation>
    </message>
    <message>
      <source>Valid cells: {count}.</source>
      <translation>Celdas válidas: {count}.</translation>
    </message>
    <message>
      <source>Cells with values: {counts}.</source>
      <translation>Celdas con valores: {counts}.</translation>
    </message>
    <message>
      <source>Grid: {width} by {height} cells of {cell_width:.8g} by {cell_height:.8g} ({crs}).</source>
      <translation>Cuadrícula: {width} por {height} celdas de {cell_width:.8g} por {cell_height:.8g} ({crs}).</translation>
    </message>
    <message>
      <source>Copied cell for cell: {names}.</source>
      <translation>Copiados celda a celda: {names}.</translation>
    </message>
    <message>
      <source>Taken from the nearest cell: {names}.</source>
      <translation>Tomados de la celda más próxima: {names}.</translation>
    </message>
    <message>
      <source>Interpolated bilinearly: {names}.</source>
      <translation>Con interpolación bilineal: {names}.</translation>
    </message>
    <message>
      <source>Averaged over the finer cells: {names}.</source>
      <translation>Promediados a partir de las celdas más finas: {names}.</translation>
    </message>
    <message>
      <source>Given the commonest class of the finer cells: {names}.</source>
      <translation>Con la clase más frecuente de las celdas más finas: {names}.</translation>
    </message>
    <message>
      <source>The rasters do not overlap: {extents}. Use rasters of one region.</source>
      <translation>Los rásteres no se superponen: {extents}. Use rásteres de una misma región.</translation>
    </message>
    <message>
      <source>The rasters have no CRS: coordinates are used as they are, and cells count as equal in area.</source>
      <translation>Los rásteres no tienen SRC: las coordenadas se usan tal como están y las celdas se consideran de igual área.</translation>
    </message>
    <message>
      <source>The rasters' extents differ; the part that they all cover is used.</source>
      <translation>Las extensiones de los rásteres difieren; se usa la parte que todos cubren.</translation>
    </message>
    <message>
      <source>Taken to be in {crs} like the other rasters, for lack of a CRS: {names}.</source>
      <translation>Por carecer de SRC, se suponen en {crs}, como los demás rásteres: {names}.</translation>
    </message>
    <message>
      <source>The rasters are not on one grid: the grids of {first} and {second} differ. Use nichetune:alignpredictors.</source>
      <translation>Los rásteres no están en una misma cuadrícula: las de {first} y {second} difieren. Use nichetune:alignpredictors.</translation>
    </message>
    <message>
      <source>“{name}” in {path} ({crs}, cell size {width:.8g} by {height:.8g}, corner {x:.8g}, {y:.8g})</source>
      <translation>“{name}” en {path} ({crs}, tamaño de celda {width:.8g} por {height:.8g}, esquina {x:.8g}, {y:.8g})</translation>
    </message>
    <message>
      <source>The rasters are in several CRSs, and these have none: {names}. Set their CRS in the layer's properties, or with gdal:assignprojection.</source>
      <translation>Los rásteres están en varios SRC, y estos no tienen ninguno: {names}. Establezca su SRC en las propiedades de la capa o con gdal:assignprojection.</translation>
    </message>
    <message>
      <source>REFERENCE sets the CRS and the cell size. Leave out CRS and CELL_SIZE.</source>
      <translation>REFERENCE fija el SRC y el tamaño de celda. Omita CRS y CELL_SIZE.</translation>
    </message>
    <message>
      <source>The rasters have no CRS to reproject from. Set it in each layer's properties, or with gdal:assignprojection.</source>
      <translation>Los rásteres no tienen un SRC desde el que reproyectar. Establézcalo en las propiedades de cada capa o con gdal:assignprojection.</translation>
    </message>
    <message>
      <source>CELL_SIZE must be above 0.</source>
      <translation>CELL_SIZE debe ser mayor que 0.</translation>
    </message>
    <message>
      <source>Give a STUDY_AREA, or a larger CELL_SIZE in the units of the CRS.</source>
      <translation>Indique un STUDY_AREA, o un CELL_SIZE mayor en las unidades del SRC.</translation>
    </message>
    <message>
      <source>cells</source>
      <translation>celdas</translation>
    </message>
    <message>
      <source>The rasters lie beyond what {crs} can show. Choose another CRS, or give a STUDY_AREA.</source>
      <translation>Los rásteres quedan fuera de lo que {crs} puede representar. Elija otro SRC o indique un STUDY_AREA.</translation>
    </message>
    <message>
      <source>A cell of {size:g} is larger than the whole region ({region}). Give CELL_SIZE in the units of {crs}.</source>
      <translation>Una celda de {size:g} es mayor que toda la región ({region}). Indique CELL_SIZE en las unidades de {crs}.</translation>
    </message>
    <message>
      <source>“{name}” ({extent}, {crs}) does not overlap the region of the other inputs ({region}, {region_crs}). Check its CRS, and use rasters of one region.</source>
      <translation>“{name}” ({extent}, {crs}) no se superpone con la región de las demás entradas ({region}, {region_crs}). Compruebe su SRC y use rásteres de una misma región.</translation>
    </message>
    <message>
      <source>Cannot read the raster {path}. Check that the file is there and whole.</source>
      <translation>No se puede leer el ráster {path}. Compruebe que el archivo existe y está completo.</translation>
    </message>
    <message>
      <source>The raster {path} is rotated or south-up. Make it north-up with nichetune:alignpredictors.</source>
      <translation>El ráster {path} está rotado o tiene el sur arriba. Oriéntelo al norte con nichetune:alignpredictors.</translation>
    </message>
    <message>
      <source>Two predictors are both named “{name}”. Rename one of the files.</source>
      <translation>Dos predictores se llaman “{name}”. Cambie el nombre de uno de los archivos.</translation>
    </message>
    <message>
      <source>The raster {path} is given twice, with another CRS or NoData value. Give only one of its layers.</source>
      <translation>El ráster {path} se indicó dos veces, con distinto SRC o valor NoData. Indique solo una de sus capas.</translation>
    </message>
    <message>
      <source>The raster {path} holds complex numbers. Give real ones.</source>
      <translation>El ráster {path} contiene números complejos. Indique números reales.</translation>
    </message>
    <message>
      <source>The raster {path} has no coordinates. Georeference it first.</source>
      <translation>El ráster {path} no tiene coordenadas. Georreferéncielo primero.</translation>
    </message>
    <message>
      <source>{path} holds {value} far from all its other values. Declare it as NoData, in the layer's properties or with gdal:translate. If it is a real value, declare -9999 instead.</source>
      <translation>{path} contiene {value}, muy lejos de todos sus demás valores. Declárelo como NoData, en las propiedades de la capa o con gdal:translate. Si es un valor real, declare -9999 en su lugar.</translation>
    </message>
    <message>
      <source>Found no raster in {path}. Check that it is whole, or unpack it.</source>
      <translation>No se encontró ningún ráster en {path}. Compruebe que está completo, o descomprímalo.</translation>
    </message>
    <message>
      <source>{path} is in the .mxe format of Maxent's cache, which only Maxent reads. Give the original grid that it was made from, such as the .asc file.</source>
      <translation>{path} está en el formato .mxe de la caché de Maxent, que solo Maxent lee. Indique la cuadrícula original de la que procede, como el archivo .asc.</translation>
    </message>
    <message>
      <source>The ASCII grid {path} holds “{word}”, which is not a number. Write missing cells as -9999, or export the grid again.</source>
      <translation>La cuadrícula ASCII {path} contiene “{word}”, que no es un número. Escriba las celdas sin datos como -9999, o vuelva a exportar la cuadrícula.</translation>
    </message>
    <message>
      <source>The ASCII grid {path} holds {count} values ({per_row:.6g} a row), but its header says {expected} (ncols {width}, nrows {height}). Correct the header, or export the grid again.</source>
      <translation>La cuadrícula ASCII {path} contiene {count} valores ({per_row:.6g} por fila), pero su encabezado indica {expected} (ncols {width}, nrows {height}). Corrija el encabezado o vuelva a exportar la cuadrícula.</translation>
    </message>
    <message>
      <source>The ASCII grid {path} holds 1 value ({per_row:.6g} a row), but its header says {expected} (ncols {width}, nrows {height}). Correct the header, or export the grid again.</source>
      <translation>La cuadrícula ASCII {path} contiene 1 valor ({per_row:.6g} por fila), pero su encabezado indica {expected} (ncols {width}, nrows {height}). Corrija el encabezado o vuelva a exportar la cuadrícula.</translation>
    </message>
    <message>
      <source>The class names in {path} are damaged. Make the raster again.</source>
      <translation>Los nombres de clases de {path} están dañados. Vuelva a crear el ráster.</translation>
    </message>
    <message>
      <source>cells of “{name}” in one new cell</source>
      <translation>celdas de “{name}” en una celda nueva</translation>
    </message>
    <message>
      <source>Align it to a grid of middling cells first.</source>
      <translation>Alinéelo primero a una cuadrícula de celdas de tamaño intermedio.</translation>
    </message>
    <message>
      <source>Cannot resample “{name}”. Check its CRS.</source>
      <translation>No se puede remuestrear “{name}”. Compruebe su SRC.</translation>
    </message>
    <message>
      <source>classes in “{name}”</source>
      <translation>clases en “{name}”</translation>
    </message>
    <message>
      <source>If it is continuous, give it in PREDICTORS; if not, merge classes.</source>
      <translation>Si es continuo, indíquelo en PREDICTORS; si no, combine clases.</translation>
    </message>
    <message>
      <source>Taken as missing, although not declared as NoData: {values}.</source>
      <translation>Se toman como datos faltantes, aunque no están declarados como NoData: {values}.</translation>
    </message>
    <message>
      <source>CATEGORICAL_BANDS and CONTINUOUS_BANDS both name {names}. Name each band in one.</source>
      <translation>Tanto CATEGORICAL_BANDS como CONTINUOUS_BANDS nombran {names}. Nombre cada banda en una sola lista.</translation>
    </message>
    <message>
      <source>Left out, since BANDS does not name them: {names}.</source>
      <translation>Se excluyen, pues BANDS no las nombra: {names}.</translation>
    </message>
    <message>
      <source>{parameter} names predictors that are not given: {unknown}. The predictors are: {names}.</source>
      <translation>{parameter} nombra predictores que no se indicaron: {unknown}. Los predictores son: {names}.</translation>
    </message>
    <message>
      <source>Classes of “{name}” that share a name are one class: {pairs}.</source>
      <translation>Las clases de “{name}” que comparten nombre son una sola clase: {pairs}.</translation>
    </message>
    <message>
      <source>These bands look like classes, by their names and their few whole values: {bands}. If they are, set CATEGORICAL_BANDS={names}. Name any that is a quantity in CONTINUOUS_BANDS.</source>
      <translation>Estas bandas parecen clases, por sus nombres y sus pocos valores enteros: {bands}. Si lo son, establezca CATEGORICAL_BANDS={names}. Nombre en CONTINUOUS_BANDS las que sean cantidades.</translation>
    </message>
    <message>
      <source>BANDS and CATEGORICAL_BANDS need rasters. Give PREDICTORS, or omit them.</source>
      <translation>BANDS y CATEGORICAL_BANDS necesitan rásteres. Indique PREDICTORS u omítalos.</translation>
    </message>
    <message>
      <source>Pick fewer with BANDS.</source>
      <translation>Elija menos con BANDS.</translation>
    </message>
    <message>
      <source>predictors</source>
      <translation>predictores</translation>
    </message>
    <message>
      <source>Cannot tell how to write {path} with its values and NoData intact. End a raster's name in one of: {endings}.</source>
      <translation>No se sabe cómo escribir {path} con sus valores y su NoData intactos. Use para el nombre de un ráster una de estas terminaciones: {endings}.</translation>
    </message>
    <message>
      <source>This GDAL has no {driver} driver, so it cannot write {path}. End the name in .tif.</source>
      <translation>Este GDAL no tiene el controlador {driver}, así que no puede escribir {path}. Termine el nombre en .tif.</translation>
    </message>
    <message>
      <source>{path} would lose which bands are categorical. End the name in .tif.</source>
      <translation>{path} perdería la información de qué bandas son categóricas. Termine el nombre en .tif.</translation>
    </message>
    <message>
      <source>The format of {path} cannot hold {count} band(s) of {type}. End the name in .tif.</source>
      <translation>El formato de {path} no admite {count} banda(s) de {type}. Termine el nombre en .tif.</translation>
    </message>
    <message>
      <source>The format of {path} cannot hold a band of {type}. End the name in .tif.</source>
      <translation>El formato de {path} no admite una banda de {type}. Termine el nombre en .tif.</translation>
    </message>
    <message>
      <source>The predictors were selected, probably on these records.</source>
      <translation>Los predictores se seleccionaron, probablemente con estos registros.</translation>
    </message>
    <message>
      <source>The validation scores are then optimistic. Report the selection's nested AUC, or test the model on independent records with nichetune:evaluate.</source>
      <translation>En ese caso, las puntuaciones de validación son optimistas. Informe del AUC anidado de la selección, o pruebe el modelo con registros independientes mediante nichetune:evaluate.</translation>
    </message>
    <message>
      <source>Part of the study's history is unknown.</source>
      <translation>Se desconoce parte del historial del estudio.</translation>
    </message>
    <message>
      <source>The steps stored with {inputs} no longer fitted the data, as after an edit, a filter or a selection, and were set aside. Add them to the methods yourself.</source>
      <translation>Los pasos guardados con {inputs} ya no correspondían a los datos, como ocurre tras una edición, un filtro o una selección, y se descartaron. Añádalos usted a los métodos.</translation>
    </message>
    <message>
      <source>The selected model is flat.</source>
      <translation>El modelo seleccionado es plano.</translation>
    </message>
    <message>
      <source>It has no coefficients, so every place gets the same value. Try lower multipliers.</source>
      <translation>No tiene coeficientes, así que todos los lugares reciben el mismo valor. Pruebe con multiplicadores más bajos.</translation>
    </message>
    <message>
      <source>A fallback rule made the selection.</source>
      <translation>La selección se hizo con una regla de respaldo.</translation>
    </message>
    <message>
      <source>No candidate was eligible under “{asked}”, so “{used}” was used. The notes in the results table say which scores are missing, and why.</source>
      <translation>Ningún candidato era elegible según “{asked}”, así que se usó “{used}”. Las notas de la tabla de resultados indican qué puntuaciones faltan y por qué.</translation>
    </message>
    <message>
      <source>The same folds chose the model and scored it.</source>
      <translation>Los mismos pliegues sirvieron para elegir el modelo y para evaluarlo.</translation>
    </message>
    <message>
      <source>The best of many scores tends to be optimistic. Test the model on independent records with nichetune:evaluate.</source>
      <translation>La mejor de muchas puntuaciones tiende a ser optimista. Pruebe el modelo con registros independientes mediante nichetune:evaluate.</translation>
    </message>
    <message>
      <source>Not every candidate could be fitted.</source>
      <translation>No se pudieron ajustar todos los candidatos.</translation>
    </message>
    <message>
      <source>{count} of {total} failed; the notes in the results table say why.</source>
      <translation>Fallaron {count} de {total}; las notas de la tabla de resultados indican por qué.</translation>
    </message>
    <message>
      <source>1 of {total} failed; the notes in the results table say why.</source>
      <translation>Falló 1 de {total}; las notas de la tabla de resultados indican por qué.</translation>
    </message>
    <message>
      <source>AICc could not rank every candidate.</source>
      <translation>El AICc no pudo ordenar todos los candidatos.</translation>
    </message>
    <message>
      <source>{count} of {total} had too many coefficients for {records} records.</source>
      <translation>{count} de {total} tenían demasiados coeficientes para {records} registros.</translation>
    </message>
    <message>
      <source>1 of {total} had too many coefficients for {records} records.</source>
      <translation>1 de {total} tenía demasiados coeficientes para {records} registros.</translation>
    </message>
    <message>
      <source>Nothing was cross-validated.</source>
      <translation>No se hizo validación cruzada.</translation>
    </message>
    <message>
      <source>Every score comes from the records that trained the model, so none shows overfitting. Choose another PARTITION.</source>
      <translation>Todas las puntuaciones proceden de los registros con que se entrenó el modelo, así que ninguna revela el sobreajuste. Elija otro valor de PARTITION.</translation>
    </message>
    <message>
      <source>Not every fold was tested.</source>
      <translation>No se probaron todos los pliegues.</translation>
    </message>
    <message>
      <source>The validation scores rest on {tested} of the {count} folds. Choose a partition that spreads the records more evenly.</source>
      <translation>Las puntuaciones de validación se basan en {tested} de los {count} pliegues. Elija una partición que reparta los registros de forma más uniforme.</translation>
    </message>
    <message>
      <source>A fold is very small.</source>
      <translation>Un pliegue es muy pequeño.</translation>
    </message>
    <message>
      <source>It holds just {count:.0f} of the records, yet counts as much as any other in the means.</source>
      <translation>Contiene solo {count:.0f} de los registros, pero pesa en las medias tanto como cualquier otro.</translation>
    </message>
    <message>
      <source>The test is easier than the map's task.</source>
      <translation>La prueba es más fácil que la tarea del mapa.</translation>
    </message>
    <message>
      <source>Withheld records lie nearer to training records than most of the map does. Distance-matched folds (PARTITION=7) give a fairer estimate.</source>
      <translation>Los registros reservados están más cerca de los de entrenamiento que la mayor parte del mapa. Los pliegues de distancias igualadas (PARTITION=7) dan una estimación más justa.</translation>
    </message>
    <message>
      <source>The folds are not spatial.</source>
      <translation>Los pliegues no son espaciales.</translation>
    </message>
    <message>
      <source>Withheld records can lie beside training records, which tends to inflate the validation scores. Blocks or a FOLD_BUFFER are a sterner test.</source>
      <translation>Los registros reservados pueden estar junto a los de entrenamiento, lo que tiende a inflar las puntuaciones de validación. Los bloques o un FOLD_BUFFER son una prueba más exigente.</translation>
    </message>
    <message>
      <source>There are few records.</source>
      <translation>Hay pocos registros.</translation>
    </message>
    <message>
      <source>With {count}, every score is uncertain.</source>
      <translation>Con {count}, todas las puntuaciones son inciertas.</translation>
    </message>
    <message>
      <source>With {count}, every score is uncertain. Jackknife folds make the most of them.</source>
      <translation>Con {count}, todas las puntuaciones son inciertas. Los pliegues jackknife los aprovechan al máximo.</translation>
    </message>
    <message>
      <source>Many records could not be used.</source>
      <translation>Muchos registros no se pudieron usar.</translation>
    </message>
    <message>
      <source>Apart from duplicates and thinning, {lost:,} were dropped and {kept:,} kept. Check that those kept still cover the species' range.</source>
      <translation>Aparte de los duplicados y del filtrado espacial, se descartaron {lost:,} y se conservaron {kept:,}. Compruebe que los conservados aún cubren la distribución de la especie.</translation>
    </message>
    <message>
      <source>The background is small.</source>
      <translation>El fondo es pequeño.</translation>
    </message>
    <message>
      <source>{count} points may miss some of the conditions available; 10,000 are usual.</source>
      <translation>{count} puntos pueden no recoger algunas de las condiciones disponibles; lo habitual son 10 000.</translation>
    </message>
    <message>
      <source>The background is small for so many records.</source>
      <translation>El fondo es pequeño para tantos registros.</translation>
    </message>
    <message>
      <source>Records are added to the background, as Maxent does, and this many lower the map's contrast. Use twenty times as much background as records, or set ADD_SAMPLES=false.</source>
      <translation>Los registros se añaden al fondo, como hace Maxent, y al ser tantos reducen el contraste del mapa. Use veinte veces más puntos de fondo que registros, o establezca ADD_SAMPLES=false.</translation>
    </message>
    <message>
      <source>The bias raster did not weight the background.</source>
      <translation>El ráster de sesgo no ponderó el fondo.</translation>
    </message>
    <message>
      <source>Unless effort was uniform, this model is from NicheTune 0.1.0. Tune again.</source>
      <translation>Salvo que el esfuerzo fuera uniforme, este modelo es de NicheTune 0.1.0. Vuelva a calibrar.</translation>
    </message>
    <message>
      <source>The check on the study area's size was switched off.</source>
      <translation>Se desactivó la comprobación del tamaño del área de estudio.</translation>
    </message>
    <message>
      <source>A background far wider than the species' range inflates AUC.</source>
      <translation>Un fondo mucho más amplio que la distribución de la especie infla el AUC.</translation>
    </message>
    <message>
      <source>Some predictors are strongly correlated.</source>
      <translation>Algunos predictores están muy correlacionados.</translation>
    </message>
    <message>
      <source>Over the background, |r| exceeds 0.7 for {pairs}. Such predictors stand in for each other, so read their importance and curves together, or drop some with nichetune:screenpredictors.</source>
      <translation>En los puntos de fondo, |r| supera 0.7 para {pairs}. Estos predictores se sustituyen entre sí, así que interprete juntas su importancia y sus curvas, o descarte algunos con nichetune:screenpredictors.</translation>
    </message>
    <message>
      <source>Read the cautions on this run ({count}).</source>
      <translation>Lea las advertencias sobre esta ejecución ({count}).</translation>
    </message>
    <message>
      <source>Selected:</source>
      <translation>Seleccionado:</translation>
    </message>
    <message>
      <source>This candidate was chosen by name, not by a rule.</source>
      <translation>Este candidato se eligió por su nombre, no con una regla.</translation>
    </message>
    <message>
      <source>No candidate was eligible under the rule “{rule}”.</source>
      <translation>Ningún candidato era elegible según la regla “{rule}”.</translation>
    </message>
    <message>
      <source>It is the equal mean of its members; no score selected it.</source>
      <translation>Es la media simple de sus miembros; no lo seleccionó ninguna puntuación.</translation>
    </message>
    <message>
      <source>The default settings were kept.</source>
      <translation>Se mantuvo la configuración predeterminada.</translation>
    </message>
    <message>
      <source>This is the only candidate eligible under the rule “{rule}”.</source>
      <translation>Este es el único candidato elegible según la regla “{rule}”.</translation>
    </message>
    <message>
      <source>Of the {count} candidates, this has {criterion}.</source>
      <translation>De los {count} candidatos, este tiene {criterion}.</translation>
    </message>
    <message>
      <source>Of the {count} eligible candidates, out of {total}, this has {criterion}.</source>
      <translation>De los {count} candidatos elegibles, de un total de {total}, este tiene {criterion}.</translation>
    </message>
    <message>
      <source>No other is within 2 AICc units of it.</source>
      <translation>Ningún otro está a 2 unidades de AICc o menos de él.</translation>
    </message>
    <message>
      <source>One other is within 2 AICc units, and so about as well supported.</source>
      <translation>Otro está a 2 unidades de AICc o menos, por lo que tiene un apoyo similar.</translation>
    </message>
    <message>
      <source>{count} others are within 2 AICc units, and so about as well supported.</source>
      <translation>Otros {count} están a 2 unidades de AICc o menos, por lo que tienen un apoyo similar.</translation>
    </message>
    <message>
      <source>These are also the default settings.</source>
      <translation>Esta es también la configuración predeterminada.</translation>
    </message>
    <message>
      <source>The default settings ({name}) could not be fitted.</source>
      <translation>No se pudo ajustar la configuración predeterminada ({name}).</translation>
    </message>
    <message>
      <source>The default settings are {name}.</source>
      <translation>La configuración predeterminada es {name}.</translation>
    </message>
    <message>
      <source>Their AICc is {gap:.1f} higher (worse).</source>
      <translation>Su AICc es {gap:.1f} unidades mayor (peor).</translation>
    </message>
    <message>
      <source>Their AICc is {gap:.1f} lower (better).</source>
      <translation>Su AICc es {gap:.1f} unidades menor (mejor).</translation>
    </message>
    <message>
      <source>Their AICc is the same.</source>
      <translation>Su AICc es el mismo.</translation>
    </message>
    <message>
      <source>At the 10% threshold they omit {theirs:.1%} of a fold's withheld records on average, and the selected settings {ours:.1%}.</source>
      <translation>Con el umbral del 10%, omite en promedio el {theirs:.1%} de los registros reservados de un pliegue, y la configuración seleccionada, el {ours:.1%}.</translation>
    </message>
    <message>
      <source>The inputs' paths are hidden. Replace each PATH_TO_… with a file.</source>
      <translation>Las rutas de las entradas están ocultas. Sustituya cada PATH_TO_… por un archivo.</translation>
    </message>
    <message>
      <source>This run's background had no weights. It has now, so the results will differ.</source>
      <translation>El fondo de esta ejecución no tenía pesos. Ahora los tiene, así que los resultados serán distintos.</translation>
    </message>
    <message>
      <source>This model depends on the other species, so all are tuned again.</source>
      <translation>Este modelo depende de las demás especies, así que todas se calibran de nuevo.</translation>
    </message>
    <message>
      <source>Then copy this species' model file to {name}.</source>
      <translation>Después, copie el archivo de modelo de esta especie a {name}.</translation>
    </message>
    <message>
      <source>Run it in the folder of the first run, since some paths are relative.</source>
      <translation>Ejecútelo en la carpeta de la primera ejecución, pues algunas rutas son relativas.</translation>
    </message>
    <message>
      <source>Run it in the OSGeo4W Shell. Outside Windows, begin with qgis_process.</source>
      <translation>Ejecútelo en OSGeo4W Shell. Fuera de Windows, empiece por qgis_process.</translation>
    </message>
    <message>
      <source>Its single quotes need a POSIX shell, not the Windows prompt.</source>
      <translation>Sus comillas simples necesitan un shell POSIX, no el símbolo del sistema de Windows.</translation>
    </message>
    <message>
      <source>This run was made from Python, so the model file does not name its inputs. Replace each PATH_TO_… with a file, repeat PREDICTORS= for several, and add X_FIELD, Y_FIELD, POINTS_CRS or ENCODING if the tables needed them.</source>
      <translation>Esta ejecución se hizo desde Python, así que el archivo de modelo no indica sus entradas. Sustituya cada PATH_TO_… por un archivo, repita PREDICTORS= si hay varios, y añada X_FIELD, Y_FIELD, POINTS_CRS o ENCODING si las tablas los necesitaban.</translation>
    </message>
    <message>
      <source>For a target group, put POOL_BACKGROUND=true in place of BACKGROUND. Add any GROUP_FIELD, KEEP_REPEATS and BACKGROUND_DISTANCE.</source>
      <translation>Para un grupo objetivo, ponga POOL_BACKGROUND=true en lugar de BACKGROUND. Añada GROUP_FIELD, KEEP_REPEATS y BACKGROUND_DISTANCE si se usaron.</translation>
    </message>
    <message>
      <source>Make the folds first, and give the partition's PREVIEW as FOLD_REGIONS.</source>
      <translation>Forme primero los pliegues, e indique la PREVIEW de la partición como FOLD_REGIONS.</translation>
    </message>
    <message>
      <source>Add FOLD_REGIONS if polygons gave the folds.</source>
      <translation>Añada FOLD_REGIONS si los pliegues procedían de polígonos.</translation>
    </message>
    <message>
      <source>{name} came from an expression or from the project. Put its value in place of VALUE_OF_{name}.</source>
      <translation>{name} procedía de una expresión o del proyecto. Ponga su valor en lugar de VALUE_OF_{name}.</translation>
    </message>
    <message>
      <source>{name} was {why}. Export it, as it was used, to a file, and put that file in place of PATH_TO_{name}.</source>
      <translation>{name} era {why}. Exporte esa capa a un archivo, tal como se usó, y ponga ese archivo en lugar de PATH_TO_{name}.</translation>
    </message>
    <message>
      <source>not a file, but held in memory, in a database or on a server</source>
      <translation>una capa alojada en memoria, en una base de datos o en un servidor, y no un archivo</translation>
    </message>
    <message>
      <source>a temporary layer</source>
      <translation>una capa temporal</translation>
    </message>
    <message>
      <source>a layer from {file} with a selection, edits or settings that the file does not hold</source>
      <translation>una capa de {file} con una selección, ediciones o una configuración que el archivo no contiene</translation>
    </message>
    <message>
      <source>Selection criteria against a known truth: {subject}</source>
      <translation>Criterios de selección frente a un modelo verdadero conocido: {subject}</translation>
    </message>
    <message>
      <source>Truths: {truths:,}. Flat truths left out: {flat:,}. Trials: {trials:,}. Fits: {fits:,}.</source>
      <translation>Modelos verdaderos: {truths:,}. Modelos verdaderos planos excluidos: {flat:,}. Ensayos: {trials:,}. Ajustes: {fits:,}.</translation>
    </message>
    <message>
      <source>There are few trials at each sample size ({count}), so small differences may be chance. See the Friedman test, and raise REPLICATES before you rely on them.</source>
      <translation>Hay pocos ensayos por tamaño de muestra ({count}), así que las diferencias pequeñas pueden deberse al azar. Consulte la prueba de Friedman y aumente REPLICATES antes de confiar en ellas.</translation>
    </message>
    <message>
      <source>Which criterion chooses best?</source>
      <translation>¿Qué criterio elige mejor?</translation>
    </message>
    <message>
      <source>The chosen models, as in Warren and Seifert's Figure 2. Panel A has their coefficients less the truth's. In the others, 0 is a trial's worst candidate and 1 its best. Points are means, and bars run from the 10th to the 90th percentile.</source>
      <translation>Los modelos elegidos, como en la figura 2 de Warren y Seifert. El panel A muestra sus coeficientes menos los del modelo verdadero. En los demás, 0 es el peor candidato de un ensayo y 1 el mejor. Los puntos son medias, y las barras van del percentil 10 al 90.</translation>
    </message>
    <message>
      <source>Each criterion's scores at each sample size</source>
      <translation>Puntuaciones de cada criterio para cada tamaño de muestra</translation>
    </message>
    <message>
      <source>Mean scores of the chosen models. I, RR and M are 1 for a perfect match.</source>
      <translation>Puntuaciones medias de los modelos elegidos. I, RR y M valen 1 si la coincidencia es perfecta.</translation>
    </message>
    <message>
      <source>Criterion</source>
      <translation>Criterio</translation>
    </message>
    <message>
      <source>Trials</source>
      <translation>Ensayos</translation>
    </message>
    <message>
      <source>Do the criteria differ? Friedman test</source>
      <translation>¿Difieren los criterios? Prueba de Friedman</translation>
    </message>
    <message>
      <source>The test of no difference, and each criterion's mean rank within trials, where 1 is best. Extra coefficients are ranked by their distance from 0. There is no test where the criteria tie in every trial.</source>
      <translation>La prueba de ausencia de diferencias y el rango medio de cada criterio dentro de los ensayos, donde 1 es el mejor. Los coeficientes de más se ordenan por su distancia a 0. No hay prueba cuando los criterios empatan en todos los ensayos.</translation>
    </message>
    <message>
      <source>P</source>
      <translation>P</translation>
    </message>
    <message>
      <source>Too few coefficients, or too many?</source>
      <translation>¿Muy pocos coeficientes o demasiados?</translation>
    </message>
    <message>
      <source>Every fit's scores, as in Warren and Seifert's Figure 1. Darker is better, on each panel's own scale. Fits above the dashed line have more coefficients than their truth. Fits at one point are averaged.</source>
      <translation>Las puntuaciones de cada ajuste, como en la figura 1 de Warren y Seifert. Más oscuro es mejor, en la escala propia de cada panel. Los ajustes por encima de la línea discontinua tienen más coeficientes que su modelo verdadero. Los ajustes que coinciden en un punto se promedian.</translation>
    </message>
    <message>
      <source>Scores against the true and the fitted number of coefficients</source>
      <translation>Puntuaciones frente al número verdadero y al ajustado de coeficientes</translation>
    </message>
    <message>
      <source>The change in a score, in thousandths, with each missing and each extra coefficient. The last P tests that the two slopes are equal (analysis of covariance). Truths with more coefficients than training records are left out. Fits of one trial share their records, so these P values are too small.</source>
      <translation>El cambio de una puntuación, en milésimas, por cada coeficiente de menos y por cada uno de más. La última P contrasta la igualdad de las dos pendientes (análisis de covarianza). Se excluyen los modelos verdaderos con más coeficientes que registros de entrenamiento. Los ajustes de un ensayo comparten sus registros, así que estos valores de P son demasiado pequeños.</translation>
    </message>
    <message>
      <source>Fits with too few</source>
      <translation>Ajustes con muy pocos</translation>
    </message>
    <message>
      <source>Slope</source>
      <translation>Pendiente</translation>
    </message>
    <message>
      <source>Fits with too many</source>
      <translation>Ajustes con demasiados</translation>
    </message>
    <message>
      <source>P of equal slopes</source>
      <translation>P de igualdad de pendientes</translation>
    </message>
    <message>
      <source>Truths with more coefficients than records</source>
      <translation>Modelos verdaderos con más coeficientes que registros</translation>
    </message>
    <message>
      <source>No truth has more coefficients than a fit has records.</source>
      <translation>Ningún modelo verdadero tiene más coeficientes que registros tiene un ajuste.</translation>
    </message>
    <message>
      <source>Mean scores of fits that are simpler than such a truth, and of the others. The slope is the change, in thousandths, with each further coefficient of the fit: it is negative if simpler fits do better.</source>
      <translation>Puntuaciones medias de los ajustes más simples que uno de esos modelos verdaderos, y de los demás. La pendiente es el cambio, en milésimas, por cada coeficiente adicional del ajuste: es negativa si los ajustes más simples rinden mejor.</translation>
    </message>
    <message>
      <source>Simpler fits</source>
      <translation>Ajustes más simples</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Media</translation>
    </message>
    <message>
      <source>Other fits</source>
      <translation>Otros ajustes</translation>
    </message>
    <message>
      <source>Bias in niche breadth</source>
      <translation>Sesgo en la amplitud de nicho</translation>
    </message>
    <message>
      <source>Each fit's Levins' breadth less its truth's. Above 0, the fit spreads suitability too widely. Any orange points have truths with more coefficients than records.</source>
      <translation>La amplitud de Levins de cada ajuste menos la de su modelo verdadero. Por encima de 0, el ajuste extiende demasiado la idoneidad. Los puntos naranjas, si los hay, tienen modelos verdaderos con más coeficientes que registros.</translation>
    </message>
    <message>
      <source>The bias in breadth against extra coefficients</source>
      <translation>El sesgo en la amplitud frente a los coeficientes de más</translation>
    </message>
    <message>
      <source>The mean bias of fits with too few and too many coefficients, and its change, in thousandths, with each further coefficient. Truths with more coefficients than training records are left out.</source>
      <translation>El sesgo medio de los ajustes con muy pocos y con demasiados coeficientes, y su cambio, en milésimas, por cada coeficiente adicional. Se excluyen los modelos verdaderos con más coeficientes que registros de entrenamiento.</translation>
    </message>
    <message>
      <source>Bias in</source>
      <translation>Sesgo en</translation>
    </message>
    <message>
      <source>Too few</source>
      <translation>Muy pocos</translation>
    </message>
    <message>
      <source>Too many</source>
      <translation>Demasiados</translation>
    </message>
    <message>
      <source>Maxent's default for the number of records</source>
      <translation>las predeterminadas de Maxent para el número de registros</translation>
    </message>
    <message>
      <source>Truths are Maxent fits to the real records at multipliers {multipliers} (classes: {classes}).</source>
      <translation>Los modelos verdaderos son ajustes de Maxent a los registros reales con los multiplicadores {multipliers} (clases: {classes}).</translation>
    </message>
    <message>
      <source>A trial draws records from one truth, with replacement, in proportion to its raw output (sizes: {sizes}; replicates: {replicates}), and withholds {percent:g}%.</source>
      <translation>Un ensayo extrae registros de un modelo verdadero, con reemplazo, en proporción a su salida bruta (tamaños: {sizes}; réplicas: {replicates}), y reserva el {percent:g}%.</translation>
    </message>
    <message>
      <source>Candidates are fitted at multipliers {multipliers} (classes: {classes}) against up to {count:,} random cells, with samples not added to the background. The likelihood uses training and test records. Fits without coefficients are left out.</source>
      <translation>Los candidatos se ajustan con los multiplicadores {multipliers} (clases: {classes}) frente a un máximo de {count:,} celdas aleatorias, sin añadir las muestras al fondo. La verosimilitud usa los registros de entrenamiento y de prueba. Se excluyen los ajustes sin coeficientes.</translation>
    </message>
    <message>
      <source>I is Warren's overlap of a fit's raw output with the truth's. RR is the chance that both rank two cells alike. M is 1 less half the summed differences in their shares of permutation importance. Predictions are clamped.</source>
      <translation>I es la superposición de Warren entre la salida bruta de un ajuste y la del modelo verdadero. RR es la probabilidad de que ambos ordenen igual dos celdas. M es 1 menos la mitad de la suma de las diferencias entre sus proporciones de importancia por permutación. Se aplica clamping a las predicciones.</translation>
    </message>
    <message>
      <source>Every truth is a Maxent model and is sampled without bias, which real species are not. The experiment shows what the criteria can do at best.</source>
      <translation>Todos los modelos verdaderos son modelos de Maxent y se muestrean sin sesgo, a diferencia de las especies reales. El experimento muestra lo que los criterios pueden lograr en el mejor de los casos.</translation>
    </message>
    <message>
      <source>Block criteria cross-validate on four blocks of all of a trial's records.</source>
      <translation>Los criterios en bloques hacen la validación cruzada con cuatro bloques de todos los registros de un ensayo.</translation>
    </message>
    <message>
      <source>The figures show only these sizes: {sizes}.</source>
      <translation>Las figuras muestran solo estos tamaños: {sizes}.</translation>
    </message>
    <message>
      <source>I</source>
      <translation>I</translation>
    </message>
    <message>
      <source>RR</source>
      <translation>RR</translation>
    </message>
    <message>
      <source>M</source>
      <translation>M</translation>
    </message>
    <message>
      <source>Future I</source>
      <translation>I futura</translation>
    </message>
    <message>
      <source>Future RR</source>
      <translation>RR futura</translation>
    </message>
    <message>
      <source>Extra coefficients</source>
      <translation>Coeficientes de más</translation>
    </message>
    <message>
      <source>Breadth now</source>
      <translation>Amplitud actual</translation>
    </message>
    <message>
      <source>Future breadth</source>
      <translation>Amplitud futura</translation>
    </message>
    <message>
      <source>Change in breadth</source>
      <translation>Cambio de amplitud</translation>
    </message>
    <message>
      <source>{size:,} records</source>
      <translation>{size:,} registros</translation>
    </message>
    <message>
      <source>Coefficients in the truth</source>
      <translation>Coeficientes del modelo verdadero</translation>
    </message>
    <message>
      <source>Coefficients in the fit</source>
      <translation>Coeficientes del ajuste</translation>
    </message>
    <message>
      <source>{score}, scaled</source>
      <translation>{score}, a escala</translation>
    </message>
    <message>
      <source>Coefficients in the fit less those in the truth</source>
      <translation>Coeficientes del ajuste menos los del modelo verdadero</translation>
    </message>
    <message>
      <source>Fit less truth</source>
      <translation>Ajuste menos verdadero</translation>
    </message>
    <message>
      <source>no importance: the model file holds no records</source>
      <translation>sin importancia calculada: el archivo de modelo no contiene registros</translation>
    </message>
    <message>
      <source>no refits: JACKKNIFE is off</source>
      <translation>sin reajustes: JACKKNIFE está desactivado</translation>
    </message>
    <message>
      <source>no *_{side}: no model could be fitted</source>
      <translation>sin *_{side}: no se pudo ajustar ningún modelo</translation>
    </message>
    <message>
      <source>no gain: it needs background</source>
      <translation>sin ganancia: necesita fondo</translation>
    </message>
    <message>
      <source>no gain: the model rules out some of its own records</source>
      <translation>sin ganancia: el modelo excluye algunos de sus propios registros</translation>
    </message>
    <message>
      <source>no auc_val: not every fold was tested</source>
      <translation>sin auc_val: no se probaron todos los pliegues</translation>
    </message>
    <message>
      <source>Cannot save a figure as {path}. End the name in .svg or .png.</source>
      <translation>No se puede guardar una figura como {path}. Termine el nombre en .svg o .png.</translation>
    </message>
    <message>
      <source>Records on cells without values were moved to the nearest valid cell within {distance:,.10g} m ({count:,} in all).</source>
      <translation>Los registros situados en celdas sin valores se desplazaron a la celda válida más próxima dentro de un radio de {distance:,.10g} m ({count:,} en total).</translation>
    </message>
    <message>
      <source>A record on a cell without values was moved to the nearest valid cell within {distance:,.10g} m.</source>
      <translation>Un registro situado en una celda sin valores se desplazó a la celda válida más próxima dentro de un radio de {distance:,.10g} m.</translation>
    </message>
    <message>
      <source>On import we removed {reasons}.</source>
      <translation>Al importar eliminamos {reasons}.</translation>
    </message>
    <message>
      <source>The limit of uncertainty was {max_uncertainty:,.10g} m.</source>
      <translation>El límite de incertidumbre fue de {max_uncertainty:,.10g} m.</translation>
    </message>
    <message>
      <source>one a raster cell</source>
      <translation>un registro por celda del ráster</translation>
    </message>
    <message>
      <source>a least distance of {distance:,.10g} m</source>
      <translation>una distancia mínima de {distance:,.10g} m</translation>
    </message>
    <message>
      <source>We thinned {count:,} records at random to {rules}, which removed {reasons}.</source>
      <translation>Filtramos al azar {count:,} registros hasta dejar {rules}, lo que eliminó {reasons}.</translation>
    </message>
    <message>
      <source>Thinning to {rules} removed no record.</source>
      <translation>El filtrado hasta dejar {rules} no eliminó ningún registro.</translation>
    </message>
    <message>
      <source>the regions, {n_regions:,} in all, that held any of {n_records:,} records</source>
      <translation>el conjunto de las regiones, {n_regions:,} en total, que contenían alguno de los {n_records:,} registros</translation>
    </message>
    <message>
      <source>the one region that held any of {n_records:,} records</source>
      <translation>la única región que contenía alguno de los {n_records:,} registros</translation>
    </message>
    <message>
      <source>the region that held 1 record</source>
      <translation>la región que contenía 1 registro</translation>
    </message>
    <message>
      <source>everywhere within {buffer:,.10g} m of any of {n_records:,} records</source>
      <translation>todo lugar a no más de {buffer:,.10g} m de alguno de los {n_records:,} registros</translation>
    </message>
    <message>
      <source>everywhere within {buffer:,.10g} m of 1 record</source>
      <translation>todo lugar a no más de {buffer:,.10g} m de 1 registro</translation>
    </message>
    <message>
      <source>the convex hull of {n_records:,} records, buffered by {buffer:,.10g} m</source>
      <translation>la envolvente convexa de {n_records:,} registros, con un buffer de {buffer:,.10g} m</translation>
    </message>
    <message>
      <source>the convex hull of 1 record, buffered by {buffer:,.10g} m</source>
      <translation>la envolvente convexa de 1 registro, con un buffer de {buffer:,.10g} m</translation>
    </message>
    <message>
      <source>the box around {n_records:,} records, buffered by {buffer:,.10g} m</source>
      <translation>el rectángulo que rodea {n_records:,} registros, con un buffer de {buffer:,.10g} m</translation>
    </message>
    <message>
      <source>the box around 1 record, buffered by {buffer:,.10g} m</source>
      <translation>el rectángulo que rodea 1 registro, con un buffer de {buffer:,.10g} m</translation>
    </message>
    <message>
      <source>the rasters</source>
      <translation>los rásteres</translation>
    </message>
    <message>
      <source>the study area</source>
      <translation>el área de estudio</translation>
    </message>
    <message>
      <source>a study area that we supplied</source>
      <translation>un área de estudio que aportamos</translation>
    </message>
    <message>
      <source>a study area ({outline})</source>
      <translation>un área de estudio ({outline})</translation>
    </message>
    <message>
      <source>The study area was {outline}.</source>
      <translation>El área de estudio fue {outline}.</translation>
    </message>
    <message>
      <source>We limited the study area to within {distance:,.10g} m of the species' records.</source>
      <translation>Limitamos el área de estudio a no más de {distance:,.10g} m de los registros de la especie.</translation>
    </message>
    <message>
      <source>We cut {names} to {region}.</source>
      <translation>Recortamos {names} según {region}.</translation>
    </message>
    <message>
      <source>without resampling</source>
      <translation>sin remuestreo</translation>
    </message>
    <message>
      <source>by taking the nearest cell</source>
      <translation>tomando la celda más próxima</translation>
    </message>
    <message>
      <source>by bilinear interpolation</source>
      <translation>por interpolación bilineal</translation>
    </message>
    <message>
      <source>by averaging the finer cells</source>
      <translation>promediando las celdas más finas</translation>
    </message>
    <message>
      <source>by taking the commonest class of the finer cells</source>
      <translation>tomando la clase más frecuente de las celdas más finas</translation>
    </message>
    <message>
      <source>We put {names} on a common grid {how}.</source>
      <translation>Llevamos {names} a una cuadrícula común {how}.</translation>
    </message>
    <message>
      <source>Spearman's</source>
      <translation>de Spearman</translation>
    </message>
    <message>
      <source>Pearson's</source>
      <translation>de Pearson</translation>
    </message>
    <message>
      <source>{kind} |r| was at most {max_correlation:g}</source>
      <translation>el |r| {kind} fuera como máximo {max_correlation:g}</translation>
    </message>
    <message>
      <source>each variance inflation factor was at most {max_vif:g}</source>
      <translation>cada factor de inflación de la varianza fuera como máximo {max_vif:g}</translation>
    </message>
    <message>
      <source>We screened {n_compared} continuous predictors for collinearity on {n_cells:,} cells, and dropped {n_dropped} so that {limits}.</source>
      <translation>Examinamos la colinealidad de {n_compared} predictores continuos en {n_cells:,} celdas, y descartamos {n_dropped} para que {limits}.</translation>
    </message>
    <message>
      <source>We screened 1 continuous predictor for collinearity on {n_cells:,} cells, and dropped {n_dropped} so that {limits}.</source>
      <translation>Examinamos la colinealidad de 1 predictor continuo en {n_cells:,} celdas, y descartamos {n_dropped} para que {limits}.</translation>
    </message>
    <message>
      <source>Predictors that we kept regardless of these limits: {n_forced}.</source>
      <translation>Predictores que conservamos al margen de estos límites: {n_forced}.</translation>
    </message>
    <message>
      <source>From {n_compared} predictors we removed one at a time by validation AUC on {n_folds} folds, and kept the smallest set within one standard error of the best. If the same records chose the predictors, the validation scores below are optimistic.</source>
      <translation>De {n_compared} predictores, eliminamos uno cada vez según el AUC de validación en {n_folds} pliegues, y conservamos el menor conjunto situado a no más de un error estándar del mejor. Si los predictores se eligieron con los mismos registros, las puntuaciones de validación que siguen son optimistas.</translation>
    </message>
    <message>
      <source>In nested validation, that selection had an AUC of {nested_auc:.3f}.</source>
      <translation>En la validación anidada, esa selección tuvo un AUC de {nested_auc:.3f}.</translation>
    </message>
    <message>
      <source>We used a raster of sampling effort to correct for sampling bias.</source>
      <translation>Usamos un ráster de esfuerzo de muestreo para corregir el sesgo de muestreo.</translation>
    </message>
    <message>
      <source>We used a target-group background to correct for sampling bias ({source}).</source>
      <translation>Usamos un fondo de grupo objetivo para corregir el sesgo de muestreo ({source}).</translation>
    </message>
    <message>
      <source>the records</source>
      <translation>los registros</translation>
    </message>
    <message>
      <source>the background</source>
      <translation>el fondo</translation>
    </message>
    <message>
      <source>the predictors</source>
      <translation>los predictores</translation>
    </message>
    <message>
      <source>The earlier history of {inputs} is unknown.</source>
      <translation>Se desconoce el historial previo de {inputs}.</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importación</translation>
    </message>
    <message>
      <source>Thinning</source>
      <translation>Filtrado espacial</translation>
    </message>
    <message>
      <source>Tuning</source>
      <translation>Calibración</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>Leídos</translation>
    </message>
    <message>
      <source>Dropped: {reason}</source>
      <translation>Descartados: {reason}</translation>
    </message>
    <message>
      <source>Used</source>
      <translation>Usados</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Paso</translation>
    </message>
    <message>
      <source>Where every record went</source>
      <translation>Destino de cada registro</translation>
    </message>
    <message>
      <source>A row counts under the first reason that applies to it.</source>
      <translation>Cada fila se cuenta en el primer motivo que le corresponde.</translation>
    </message>
    <message>
      <source>Records moved to the nearest valid cell: {count:,}.</source>
      <translation>Registros desplazados a la celda válida más próxima: {count:,}.</translation>
    </message>
    <message>
      <source>{species}: importance and response curves</source>
      <translation>{species}: importancia y curvas de respuesta</translation>
    </message>
    <message>
      <source>Importance and response curves for {name}.</source>
      <translation>Importancia y curvas de respuesta para {name}.</translation>
    </message>
    <message>
      <source>Importance needs the training records, which are hidden or not in the model.</source>
      <translation>La importancia necesita los registros de entrenamiento, que están ocultos o no están en el modelo.</translation>
    </message>
    <message>
      <source>Shuffling a predictor never lowers the training AUC, so none is important.</source>
      <translation>Permutar un predictor nunca reduce el AUC de entrenamiento, así que ninguno es importante.</translation>
    </message>
    <message>
      <source>Permutation importance</source>
      <translation>Importancia por permutación</translation>
    </message>
    <message>
      <source>The drop in training AUC when a predictor's values are shuffled among the records and the background, as a percentage of the sum of all drops. It shows what this model relies on, which need not be what limits the species.</source>
      <translation>La caída del AUC de entrenamiento al permutar los valores de un predictor entre los registros y el fondo, como porcentaje de la suma de todas las caídas. Muestra de qué depende este modelo, que no tiene por qué ser lo que limita a la especie.</translation>
    </message>
    <message>
      <source>The first {most} of {count} predictors are shown; nichetune:importance lists them all.</source>
      <translation>Se muestran los primeros {most} de {count} predictores; nichetune:importance los enumera todos.</translation>
    </message>
    <message>
      <source>Each predictor alone and left out</source>
      <translation>Con cada predictor solo y sin él</translation>
    </message>
    <message>
      <source>The same settings, refitted</source>
      <translation>La misma configuración, reajustada</translation>
    </message>
    <message>
      <source>A predictor that scores well alone is informative by itself. One whose removal lowers the score holds information that no other has. Gain is the records' mean log likelihood above that of a flat model, without the penalty.</source>
      <translation>Un predictor que puntúa bien en solitario es informativo por sí mismo. Uno cuya exclusión reduce la puntuación contiene información que ningún otro tiene. La ganancia es la log-verosimilitud media de los registros por encima de la de un modelo plano, sin la penalización.</translation>
    </message>
    <message>
      <source>Predictor</source>
      <translation>Predictor</translation>
    </message>
    <message>
      <source>Importance (%)</source>
      <translation>Importancia (%)</translation>
    </message>
    <message>
      <source>{metric}, alone</source>
      <translation>{metric}, solo</translation>
    </message>
    <message>
      <source>{metric}, left out</source>
      <translation>{metric}, sin él</translation>
    </message>
    <message>
      <source>Importance and refits</source>
      <translation>Importancia y reajustes</translation>
    </message>
    <message>
      <source>With all predictors: {scores}.</source>
      <translation>Con todos los predictores: {scores}.</translation>
    </message>
    <message>
      <source>Response curves, continued</source>
      <translation>Curvas de respuesta (continuación)</translation>
    </message>
    <message>
      <source>In the grey margins the solid line is what the model predicts with clamping, and the dashed line without.</source>
      <translation>En los márgenes grises, la línea continua es lo que el modelo predice con clamping, y la discontinua, sin él.</translation>
    </message>
    <message>
      <source>Bands are the 95% percentile interval of {count:,} bootstrap replicates, at each value.</source>
      <translation>Las bandas son el intervalo de percentiles del 95% de {count:,} réplicas bootstrap, en cada valor.</translation>
    </message>
    <message>
      <source>Suitability along each predictor's training range, with the others at the records' mean or commonest class. Titles give permutation importance. Ticks mark the records, and numbers under bars count them.</source>
      <translation>Idoneidad a lo largo del rango de entrenamiento de cada predictor, con los demás en la media o la clase más frecuente de los registros. Los títulos dan la importancia por permutación. Las marcas señalan los registros, y los números bajo las barras los cuentan.</translation>
    </message>
    <message>
      <source>Suitability along each predictor's training range, with the others at typical values. Both are rounded, since the records are hidden.</source>
      <translation>Idoneidad a lo largo del rango de entrenamiento de cada predictor, con los demás en valores típicos. Ambos están redondeados, ya que los registros están ocultos.</translation>
    </message>
    <message>
      <source>Suitability along each predictor's training range, with the others at the middle of their range or their first class, since the model holds no samples.</source>
      <translation>Idoneidad a lo largo del rango de entrenamiento de cada predictor, con los demás en el centro de su rango o en su primera clase, ya que el modelo no contiene muestras.</translation>
    </message>
    <message>
      <source>Permutation importance (%)</source>
      <translation>Importancia por permutación (%)</translation>
    </message>
    <message>
      <source>All predictors</source>
      <translation>Todos los predictores</translation>
    </message>
    <message>
      <source>This predictor alone</source>
      <translation>Solo este predictor</translation>
    </message>
    <message>
      <source>All but this predictor</source>
      <translation>Todos menos este predictor</translation>
    </message>
    <message>
      <source>Clamped</source>
      <translation>Con clamping</translation>
    </message>
    <message>
      <source>Not clamped</source>
      <translation>Sin clamping</translation>
    </message>
    <message>
      <source>Beyond the range</source>
      <translation>Fuera del rango</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>Intervalo del 95%</translation>
    </message>
    <message>
      <source>Records in a square</source>
      <translation>Registros por cuadrado</translation>
    </message>
    <message>
      <source>Fold {label}</source>
      <translation>Pliegue {label}</translation>
    </message>
    <message>
      <source>{size} degrees</source>
      <translation>{size} grados</translation>
    </message>
    <message>
      <source>{size} map units</source>
      <translation>{size} unidades de mapa</translation>
    </message>
    <message>
      <source>{name} (categorical)</source>
      <translation>{name} (categórico)</translation>
    </message>
    <message>
      <source>We modelled habitat suitability for {species} from {count:,} occurrence records, as a function of {names}.</source>
      <translation>Modelamos la idoneidad del hábitat de {species} a partir de {count:,} registros de presencia, en función de {names}.</translation>
    </message>
    <message>
      <source>Predictor values were supplied with the points, not read from rasters.</source>
      <translation>Los valores de los predictores se aportaron con los puntos y no se leyeron de rásteres.</translation>
    </message>
    <message>
      <source>Predictor values came from rasters with cells of {size} ({crs}).</source>
      <translation>Los valores de los predictores se obtuvieron de rásteres con celdas de {size} ({crs}).</translation>
    </message>
    <message>
      <source>Of {count:,} initial records we removed {reasons}.</source>
      <translation>De {count:,} registros iniciales, eliminamos {reasons}.</translation>
    </message>
    <message>
      <source>We started from {count:,} records.</source>
      <translation>Partimos de {count:,} registros.</translation>
    </message>
    <message>
      <source>Of the {count:,} that were left we removed {reasons}.</source>
      <translation>De los {count:,} que quedaron, eliminamos {reasons}.</translation>
    </message>
    <message>
      <source>In place of background we used {count:,} surveyed sites where the species was not found. Every site counted once, and each model was fitted to give the probability of presence (for Maxent's features and penalties, by the plain logistic loss).</source>
      <translation>En lugar de fondo usamos {count:,} sitios muestreados donde no se encontró la especie. Cada sitio contó una vez, y cada modelo se ajustó para dar la probabilidad de presencia (con las funciones y penalizaciones de Maxent, mediante la pérdida logística simple).</translation>
    </message>
    <message>
      <source>The background was {count:,} points that we supplied.</source>
      <translation>El fondo consistió en {count:,} puntos que aportamos.</translation>
    </message>
    <message>
      <source>Each point counted by the weight that we supplied with it.</source>
      <translation>Cada punto contó según el peso que aportamos con él.</translation>
    </message>
    <message>
      <source>a raster of sampling effort</source>
      <translation>un ráster de esfuerzo de muestreo</translation>
    </message>
    <message>
      <source>Each fit added its training records to the background where their values were new.</source>
      <translation>En cada ajuste se añadieron al fondo los registros de entrenamiento cuyos valores eran nuevos.</translation>
    </message>
    <message>
      <source>their area times {effort}</source>
      <translation>su área multiplicada por {effort}</translation>
    </message>
    <message>
      <source>their area</source>
      <translation>su área</translation>
    </message>
    <message>
      <source>The background was all {count:,} valid cells of {region} that had any sampling effort.</source>
      <translation>El fondo consistió en la totalidad de las {count:,} celdas válidas con algún esfuerzo de muestreo en {region}.</translation>
    </message>
    <message>
      <source>The background was all {count:,} valid cells of {region}.</source>
      <translation>El fondo consistió en la totalidad de las {count:,} celdas válidas en {region}.</translation>
    </message>
    <message>
      <source>The background was {count:,} valid cells of {region}, drawn at random without replacement, in proportion to {weight}.</source>
      <translation>El fondo consistió en {count:,} celdas válidas en {region}, extraídas al azar sin reemplazo, en proporción a {weight}.</translation>
    </message>
    <message>
      <source>The points carried no weights.</source>
      <translation>Los puntos no llevaron pesos.</translation>
    </message>
    <message>
      <source>In every fit, metric and threshold, these cells were weighted by {weight}, divided by their chance of being drawn.</source>
      <translation>En todos los ajustes, métricas y umbrales, el peso de estas celdas fue {weight}, dividida por su probabilidad de ser extraídas.</translation>
    </message>
    <message>
      <source>the species of its group</source>
      <translation>las especies de su grupo</translation>
    </message>
    <message>
      <source>all species</source>
      <translation>todas las especies</translation>
    </message>
    <message>
      <source>the species of its group (for joint Maxent, of all species)</source>
      <translation>las especies de su grupo (para Maxent conjunto, de todas las especies)</translation>
    </message>
    <message>
      <source>The background was {count:,} records of {whose}.</source>
      <translation>El fondo consistió en {count:,} registros de {whose}.</translation>
    </message>
    <message>
      <source>The background was the {count:,} sites with records of {whose}.</source>
      <translation>El fondo consistió en los {count:,} sitios con registros de {whose}.</translation>
    </message>
    <message>
      <source>the density of {n_records:,} records of a target group (a Gaussian kernel with an SD of {smoothing:,.10g} m)</source>
      <translation>la densidad de {n_records:,} registros de un grupo objetivo (un núcleo gaussiano con una DE de {smoothing:,.10g} m)</translation>
    </message>
    <message>
      <source>the density of 1 record of a target group (a Gaussian kernel with an SD of {smoothing:,.10g} m)</source>
      <translation>la densidad de 1 registro de un grupo objetivo (un núcleo gaussiano con una DE de {smoothing:,.10g} m)</translation>
    </message>
    <message>
      <source>The background was all {count:,} records of a target group within {region}.</source>
      <translation>El fondo consistió en la totalidad de los {count:,} registros de un grupo objetivo en {region}.</translation>
    </message>
    <message>
      <source>The background was {count:,} of the {n_records:,} records of a target group within {region}.</source>
      <translation>El fondo consistió en {count:,} de los {n_records:,} registros de un grupo objetivo en {region}.</translation>
    </message>
    <message>
      <source>Of these points, {count:,} could be used in tuning.</source>
      <translation>De estos puntos, se pudieron usar {count:,} en la calibración.</translation>
    </message>
    <message>
      <source>Thresholds for ranges came from the records' scores in trees that were refitted without them, in {count} random parts.</source>
      <translation>Los umbrales de las distribuciones se obtuvieron de las puntuaciones de los registros en árboles reajustados sin ellos, en {count} partes aleatorias.</translation>
    </message>
    <message>
      <source>We tried a single candidate: {name}.</source>
      <translation>Probamos un único candidato: {name}.</translation>
    </message>
    <message>
      <source>No fold left enough data to train on, so the models were not cross-validated.</source>
      <translation>Ningún pliegue dejó datos suficientes para el entrenamiento, por lo que no se aplicó validación cruzada a los modelos.</translation>
    </message>
    <message>
      <source>The absences were divided and withheld with the records.</source>
      <translation>Las ausencias se dividieron y se reservaron junto con los registros.</translation>
    </message>
    <message>
      <source>Each fold's background was withheld from training with its records.</source>
      <translation>El fondo de cada pliegue se excluyó del entrenamiento junto con sus registros.</translation>
    </message>
    <message>
      <source>Records and background within {distance:,.10g} m of a withheld record were also left out of training.</source>
      <translation>También se excluyeron del entrenamiento los registros y puntos de fondo situados en un radio de {distance:,.10g} m de un registro reservado.</translation>
    </message>
    <message>
      <source>Only {tested} of the {count} folds could be tested; the rest held no records or left too little to train on.</source>
      <translation>Solo se pudieron probar {tested} de los {count} pliegues; los demás no contenían registros o dejaban muy pocos datos para el entrenamiento.</translation>
    </message>
    <message>
      <source>Only 1 of the {count} folds could be tested; the rest held no records or left too little to train on.</source>
      <translation>Solo se pudo probar 1 de los {count} pliegues; los demás no contenían registros o dejaban muy pocos datos para el entrenamiento.</translation>
    </message>
    <message>
      <source>the AUC against the fold's own background</source>
      <translation>el AUC frente al fondo del propio pliegue</translation>
    </message>
    <message>
      <source>the AUC against the withheld absences</source>
      <translation>el AUC frente a las ausencias reservadas</translation>
    </message>
    <message>
      <source>On the withheld records we measured {metrics}.</source>
      <translation>En los registros reservados medimos {metrics}.</translation>
    </message>
    <message>
      <source>On the withheld records, with predictions clamped to the training range, we measured {metrics}.</source>
      <translation>En los registros reservados, con las predicciones limitadas al rango de entrenamiento (clamping), medimos {metrics}.</translation>
    </message>
    <message>
      <source>We computed {criteria} from the Bernoulli likelihood of the models fitted to all sites, with non-zero coefficients counted as parameters.</source>
      <translation>Calculamos {criteria} a partir de la verosimilitud de Bernoulli de los modelos ajustados a todos los sitios, contando como parámetros los coeficientes distintos de cero.</translation>
    </message>
    <message>
      <source>We computed {criteria} from the models fitted to all records, with raw output scaled to sum to 1 over {domain} and non-zero coefficients counted as parameters ({source}).</source>
      <translation>Calculamos {criteria} a partir de los modelos ajustados a todos los registros, con la salida bruta escalada para sumar 1 sobre {domain} y contando como parámetros los coeficientes distintos de cero ({source}).</translation>
    </message>
    <message>
      <source>all valid cells, each counted equally,</source>
      <translation>todas las celdas válidas, contadas por igual,</translation>
    </message>
    <message>
      <source>the weighted background</source>
      <translation>el fondo ponderado</translation>
    </message>
    <message>
      <source>all valid cells, each weighted by its area and sampling effort,</source>
      <translation>todas las celdas válidas, cada una ponderada por su área y su esfuerzo de muestreo,</translation>
    </message>
    <message>
      <source>all valid cells, each weighted by its area,</source>
      <translation>todas las celdas válidas, cada una ponderada por su área,</translation>
    </message>
    <message>
      <source>We meant to select the candidate with {criterion}, but none was eligible.</source>
      <translation>Nos proponíamos seleccionar el candidato con {criterion}, pero ninguno fue elegible.</translation>
    </message>
    <message>
      <source>We chose the final settings ourselves: {name}.</source>
      <translation>Elegimos la configuración final según nuestro criterio: {name}.</translation>
    </message>
    <message>
      <source>The final model is {name}.</source>
      <translation>El modelo final es {name}.</translation>
    </message>
    <message>
      <source>We kept the default settings: {name}.</source>
      <translation>Mantuvimos la configuración predeterminada: {name}.</translation>
    </message>
    <message>
      <source>Of the candidates, {count} could be ranked.</source>
      <translation>De los candidatos, se pudieron ordenar {count}.</translation>
    </message>
    <message>
      <source>Of the candidates, 1 could be ranked.</source>
      <translation>De los candidatos, se pudo ordenar 1.</translation>
    </message>
    <message>
      <source>We selected the candidate with {criterion}: {name}.</source>
      <translation>Seleccionamos el candidato con {criterion}: {name}.</translation>
    </message>
    <message>
      <source>These settings were fitted in addition to the grid.</source>
      <translation>Esta configuración se ajustó además de las de la malla.</translation>
    </message>
    <message>
      <source>a training AUC of {value}</source>
      <translation>un AUC de entrenamiento de {value}</translation>
    </message>
    <message>
      <source>a validation AUC of {value}</source>
      <translation>un AUC de validación de {value}</translation>
    </message>
    <message>
      <source>a 10% omission rate of {value}</source>
      <translation>una tasa de omisión al 10% de {value}</translation>
    </message>
    <message>
      <source>{scores} (mean ± SD over folds)</source>
      <translation>{scores} (media ± DE entre pliegues)</translation>
    </message>
    <message>
      <source>These settings gave {scores}, and the final model was fitted to all records.</source>
      <translation>Esta configuración dio {scores}, y el modelo final se ajustó a todos los registros.</translation>
    </message>
    <message>
      <source>To measure uncertainty, we refitted the final settings to {count:,} bootstrap samples.</source>
      <translation>Para medir la incertidumbre, reajustamos la configuración final a {count:,} muestras bootstrap.</translation>
    </message>
    <message>
      <source>We measured each predictor's importance as the drop in training AUC when its values were permuted among records and background, as a percentage of all such drops.</source>
      <translation>Medimos la importancia de cada predictor como la caída del AUC de entrenamiento al permutar sus valores entre los registros y el fondo, expresada como porcentaje de la suma de esas caídas.</translation>
    </message>
    <message>
      <source>Selected against default</source>
      <translation>Configuración seleccionada frente a la predeterminada</translation>
    </message>
    <message>
      <source>The records are hidden: none is shown.</source>
      <translation>Los registros están ocultos: no se muestra ninguno.</translation>
    </message>
    <message>
      <source>Niche model report, made with NicheTune {version}.</source>
      <translation>Informe de modelo de nicho, creado con NicheTune {version}.</translation>
    </message>
    <message>
      <source>On this page, the background is the survey’s absences.</source>
      <translation>En esta página, el fondo son las ausencias del muestreo.</translation>
    </message>
    <message>
      <source>{species}: niche model report</source>
      <translation>{species}: informe del modelo de nicho</translation>
    </message>
    <message>
      <source>This model was imported, not tuned here. Its predictors are {names}.</source>
      <translation>Este modelo se importó; no se calibró aquí. Sus predictores son {names}.</translation>
    </message>
    <message>
      <source>A lambdas file holds coefficients and ranges, but no records, background, folds or settings. So this report has no scores, tuning plots, importance, methods text or command. To score the model on records, use nichetune:evaluate.</source>
      <translation>Un archivo lambdas contiene coeficientes y rangos, pero no registros, fondo, pliegues ni configuración. Por eso este informe no tiene puntuaciones, gráficos de calibración, importancia, texto de métodos ni comando. Para evaluar el modelo con registros, use nichetune:evaluate.</translation>
    </message>
    <message>
      <source>Maps</source>
      <translation>Mapas</translation>
    </message>
    <message>
      <source>To add maps, give PREDICTORS to nichetune:report.</source>
      <translation>Para añadir mapas, indique PREDICTORS en nichetune:report.</translation>
    </message>
    <message>
      <source>Selected: {name}</source>
      <translation>Seleccionado: {name}</translation>
    </message>
    <message>
      <source>Default: {name}</source>
      <translation>Predeterminado: {name}</translation>
    </message>
    <message>
      <source>Predicted suitability</source>
      <translation>Idoneidad predicha</translation>
    </message>
    <message>
      <source>Predictions are clamped.</source>
      <translation>Se aplica clamping a las predicciones.</translation>
    </message>
    <message>
      <source>The predictors are from {files} ({crs}).</source>
      <translation>Los predictores proceden de {files} ({crs}).</translation>
    </message>
    <message>
      <source>The maps cover the model's study area.</source>
      <translation>Los mapas cubren el área de estudio del modelo.</translation>
    </message>
    <message>
      <source>White dots are the records.</source>
      <translation>Los puntos blancos son los registros.</translation>
    </message>
    <message>
      <source>Any study area is hidden with the records, so the whole rasters are shown.</source>
      <translation>El área de estudio, si la hay, se oculta con los registros, así que se muestran los rásteres completos.</translation>
    </message>
    <message>
      <source>Where the records are</source>
      <translation>Dónde están los registros</translation>
    </message>
    <message>
      <source>As dots, the {count:,} records would hide the maps above. Grey has none.</source>
      <translation>Como puntos, los {count:,} registros taparían los mapas de arriba. En gris no hay ninguno.</translation>
    </message>
    <message>
      <source>Every candidate's scores</source>
      <translation>Puntuaciones de todos los candidatos</translation>
    </message>
    <message>
      <source>Bars span one standard deviation over the folds on each side of the mean.</source>
      <translation>Las barras abarcan una desviación estándar entre pliegues a cada lado de la media.</translation>
    </message>
    <message>
      <source>Candidates below the dotted line, at ΔAICc = 2, have substantial support; the axes of differences are stretched near 0.</source>
      <translation>Los candidatos por debajo de la línea de puntos, en ΔAICc = 2, tienen un apoyo sustancial; los ejes de diferencias están ampliados cerca de 0.</translation>
    </message>
    <message>
      <source>The default settings are not in the grid, so they have no ΔAICc.</source>
      <translation>La configuración predeterminada no está en la malla, así que no tiene ΔAICc.</translation>
    </message>
    <message>
      <source>Higher is better for the validation AUC and Boyce index, and lower for omission.</source>
      <translation>Son mejores los valores altos del AUC de validación y del índice de Boyce, y los valores bajos de omisión.</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>Pliegues</translation>
    </message>
    <message>
      <source>The folds</source>
      <translation>Los pliegues</translation>
    </message>
    <message>
      <source>Dots are records, and the paler points are background.</source>
      <translation>Los puntos intensos son registros, y los más pálidos, puntos de fondo.</translation>
    </message>
    <message>
      <source>A random {count:,} of the records are drawn.</source>
      <translation>Se dibujan {count:,} de los registros, tomados al azar.</translation>
    </message>
    <message>
      <source>Background has the colour of the fold that withholds it.</source>
      <translation>Los puntos de fondo tienen el color del pliegue que los reserva.</translation>
    </message>
    <message>
      <source>The background belongs to no fold.</source>
      <translation>El fondo no pertenece a ningún pliegue.</translation>
    </message>
    <message>
      <source>Cautions</source>
      <translation>Advertencias</translation>
    </message>
    <message>
      <source>None of the checks on the grid, scores, folds and data raised a caution.</source>
      <translation>Ninguna de las comprobaciones de la malla, las puntuaciones, los pliegues y los datos generó una advertencia.</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>Métodos</translation>
    </message>
    <message>
      <source>To adapt for a paper. Add the sources of the records and predictors.</source>
      <translation>Para adaptar a un artículo. Añada las fuentes de los registros y de los predictores.</translation>
    </message>
    <message>
      <source>References</source>
      <translation>Referencias</translation>
    </message>
    <message>
      <source>Repeat this run</source>
      <translation>Repetir esta ejecución</translation>
    </message>
    <message>
      <source>The model was made with {software}.</source>
      <translation>El modelo se creó con {software}.</translation>
    </message>
    <message>
      <source>The niches of {first} and {second} overlap by D = {d} and I = {i}.</source>
      <translation>Los nichos de {first} y {second} se superponen con D = {d} e I = {i}.</translation>
    </message>
    <message>
      <source>Conditions that both regions have hold {one:.0%} of the first niche and {other:.0%} of the second. Within them, expansion is {expansion}, stability {stability} and unfilling {unfilling}.</source>
      <translation>Las condiciones comunes a ambas regiones contienen el {one:.0%} del primer nicho y el {other:.0%} del segundo. Dentro de ellas, la expansión es {expansion}, la estabilidad {stability} y el nicho sin ocupar {unfilling}.</translation>
    </message>
    <message>
      <source>Identity test, of whether D is lower than if both had one niche: p = {p}.</source>
      <translation>Prueba de identidad, de si D es menor que si ambos tuvieran un mismo nicho: p = {p}.</translation>
    </message>
    <message>
      <source>Similarity test, of whether D is higher than with a niche placed at random: p = {one} when {first} is moved, and p = {other} when {second} is.</source>
      <translation>Prueba de similitud, de si D es mayor que con un nicho situado al azar: p = {one} al desplazar {first}, y p = {other} al desplazar {second}.</translation>
    </message>
    <message>
      <source>Without allowing for the available conditions, D = {d:.2f} and I = {i:.2f}.</source>
      <translation>Sin tener en cuenta las condiciones disponibles, D = {d:.2f} e I = {i:.2f}.</translation>
    </message>
    <message>
      <source>A niche that lies wholly outside the shared conditions leaves measures undefined.</source>
      <translation>Un nicho situado por completo fuera de las condiciones comunes deja medidas sin definir.</translation>
    </message>
    <message>
      <source>Niches of {first} and {second}</source>
      <translation>Nichos de {first} y {second}</translation>
    </message>
    <message>
      <source>Tests</source>
      <translation>Pruebas</translation>
    </message>
    <message>
      <source>Identity</source>
      <translation>Identidad</translation>
    </message>
    <message>
      <source>Similarity, first niche moved</source>
      <translation>Similitud, primer nicho desplazado</translation>
    </message>
    <message>
      <source>Similarity, second niche moved</source>
      <translation>Similitud, segundo nicho desplazado</translation>
    </message>
    <message>
      <source>Occupied, in conditions of one region only</source>
      <translation>Ocupado, en condiciones de una sola región</translation>
    </message>
    <message>
      <source>Available to {name}</source>
      <translation>Disponible para {name}</translation>
    </message>
    <message>
      <source>Unfilling is occupied only by the first niche, expansion only by the second, and stability by both. Stronger colour means denser records. The arrow runs from the centre of the first niche to that of the second.</source>
      <translation>El nicho sin ocupar pertenece solo al primer nicho; la expansión, solo al segundo; y la estabilidad, a ambos. Un color más intenso indica registros más densos. La flecha va del centro del primer nicho al del segundo.</translation>
    </message>
    <message>
      <source>The two niches on the first two principal components</source>
      <translation>Los dos nichos en los dos primeros componentes principales</translation>
    </message>
    <message>
      <source>The correlation of each predictor with the axes.</source>
      <translation>La correlación de cada predictor con los ejes.</translation>
    </message>
    <message>
      <source>Iterations</source>
      <translation>Iteraciones</translation>
    </message>
    <message>
      <source>Overlap under each null hypothesis (bars), and as observed (line).</source>
      <translation>Superposición bajo cada hipótesis nula (barras) y observada (línea).</translation>
    </message>
    <message>
      <source>Histograms of the null distributions</source>
      <translation>Histogramas de las distribuciones nulas</translation>
    </message>
    <message>
      <source>lower than the null</source>
      <translation>menor que el valor nulo</translation>
    </message>
    <message>
      <source>higher than the null</source>
      <translation>mayor que el valor nulo</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Prueba</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Medida</translation>
    </message>
    <message>
      <source>Observed</source>
      <translation>Observado</translation>
    </message>
    <message>
      <source>Null mean</source>
      <translation>Media nula</translation>
    </message>
    <message>
      <source>Alternative</source>
      <translation>Alternativa</translation>
    </message>
    <message>
      <source>Every test is one-sided. A small p means that the niches differ in the identity test, and that they are more alike than by chance in the similarity tests.</source>
      <translation>Todas las pruebas son unilaterales. Un valor p pequeño significa, en la prueba de identidad, que los nichos difieren y, en las de similitud, que se parecen más de lo esperable por azar.</translation>
    </message>
    <message>
      <source>We compared the niches of {first} ({n_first:,} records) and {second} ({n_second:,} records), with one record a cell, in environmental space ({source}), using NicheTune {version}. The axes were the first two principal components of {names}, which held {share:.0%} of the variance in the backgrounds of both ({b_first:,} and {b_second:,} cells, weighted by area). Gaussian kernel densities of records and background were estimated on a grid of {cells} × {cells} cells with the reference bandwidth, and cut off at the lowest density of any of their points.</source>
      <translation>Comparamos los nichos de {first} ({n_first:,} registros) y {second} ({n_second:,} registros), con un registro por celda, en el espacio ambiental ({source}), mediante NicheTune {version}. Los ejes fueron los dos primeros componentes principales de {names}, que recogieron el {share:.0%} de la varianza en los fondos de ambos ({b_first:,} y {b_second:,} celdas, ponderadas por su área). Las densidades de los registros y del fondo se estimaron con núcleos gaussianos en una cuadrícula de {cells} × {cells} celdas, con el ancho de banda de referencia, y se truncaron en la menor densidad de cualquiera de sus puntos.</translation>
    </message>
    <message>
      <source>Overlap was measured by Schoener's D and by I ({overlap}). Expansion, stability and unfilling were measured on the densities of records, within the conditions that both regions have ({shifts}). The identity test split the pooled records at random into the original sample sizes, and tested for less overlap than that gave.</source>
      <translation>La superposición se midió con la D de Schoener y con I ({overlap}). La expansión, la estabilidad y el nicho sin ocupar (unfilling) se midieron sobre las densidades de los registros, dentro de las condiciones comunes a ambas regiones ({shifts}). La prueba de identidad repartió al azar el conjunto de los registros en los tamaños de muestra originales, y contrastó si la superposición era menor que la así obtenida.</translation>
    </message>
    <message>
      <source>To allow for availability, D and I used the density of records divided by that of the background, and a record's odds of going to either sample were in proportion to the density of its conditions in that sample's background.</source>
      <translation>Para tener en cuenta la disponibilidad, D e I usaron la densidad de los registros dividida por la del fondo, y las posibilidades (odds) de que un registro fuera a una u otra muestra fueron proporcionales a la densidad de sus condiciones en el fondo de esa muestra.</translation>
    </message>
    <message>
      <source>No correction was made for the availability of conditions.</source>
      <translation>No se corrigió por la disponibilidad de las condiciones.</translation>
    </message>
    <message>
      <source>The similarity tests moved each niche in turn to random conditions of its own background, and tested for more overlap than that gave. Each test was one-sided, with {count:,} iterations (seed {seed}).</source>
      <translation>Las pruebas de similitud desplazaron cada nicho, por turno, a condiciones aleatorias de su propio fondo, y contrastaron si la superposición era mayor que la así obtenida. Cada prueba fue unilateral, con {count:,} iteraciones (semilla {seed}).</translation>
    </message>
    <message>
      <source>The similarity tests moved each niche in turn to random conditions of its own background, and tested for more overlap than that gave. Each test was one-sided, with 1 iteration (seed {seed}).</source>
      <translation>Las pruebas de similitud desplazaron cada nicho, por turno, a condiciones aleatorias de su propio fondo, y contrastaron si la superposición era mayor que la así obtenida. Cada prueba fue unilateral, con 1 iteración (semilla {seed}).</translation>
    </message>
    <message>
      <source>Continuous habitat suitability index</source>
      <translation>Índice continuo de idoneidad del hábitat</translation>
    </message>
    <message>
      <source>Partial response plots</source>
      <translation>Gráficos de respuesta parcial</translation>
    </message>
    <message>
      <source>{count} occurrence records</source>
      <translation>{count} registros de presencia</translation>
    </message>
    <message>
      <source>The final model was fitted to all records.</source>
      <translation>El modelo final se ajustó a todos los registros.</translation>
    </message>
    <message>
      <source>One record a raster cell</source>
      <translation>Un registro por celda del ráster</translation>
    </message>
    <message>
      <source>{table} is not the main table of “{algorithm}” as it was written, so its model cannot be told. Give that table whole and unedited, with any .history.json file beside it, or make it again.</source>
      <translation>{table} no es la tabla principal de “{algorithm}” tal como se escribió, así que no se puede saber de qué modelo es. Indique esa tabla entera y sin editar, con su archivo .history.json al lado si lo tiene, o vuelva a crearla.</translation>
    </message>
    <message>
      <source>{table} holds results for {others}, not for {species}. Give those of this model.</source>
      <translation>{table} contiene resultados de {others}, no de {species}. Indique los de este modelo.</translation>
    </message>
    <message>
      <source>{table} is from another model of {species}. Run “{algorithm}” on this one. With hidden records, scenarios must come from the hidden model file.</source>
      <translation>{table} procede de otro modelo de {species}. Ejecute “{algorithm}” con este. Con registros ocultos, los escenarios deben proceder del archivo de modelo oculto.</translation>
    </message>
    <message>
      <source>{table} is about the candidate {other}, but {name} is selected. Run “{algorithm}” on the selected one, or select the other with nichetune:selectmodel.</source>
      <translation>{table} trata del candidato {other}, pero el seleccionado es {name}. Ejecute “{algorithm}” con el seleccionado, o seleccione el otro con nichetune:selectmodel.</translation>
    </message>
    <message>
      <source>AUC against background</source>
      <translation>AUC frente al fondo</translation>
    </message>
    <message>
      <source>AUC against absences</source>
      <translation>AUC frente a las ausencias</translation>
    </message>
    <message>
      <source>Partial ROC ratio</source>
      <translation>Razón de la ROC parcial</translation>
    </message>
    <message>
      <source>Correlation with presence</source>
      <translation>Correlación con la presencia</translation>
    </message>
    <message>
      <source>Omission at the 10% training threshold</source>
      <translation>Omisión en el umbral del 10% de entrenamiento</translation>
    </message>
    <message>
      <source>Omission at the minimum training presence</source>
      <translation>Omisión en la presencia mínima de entrenamiento</translation>
    </message>
    <message>
      <source>TSS at the training threshold of most sensitivity plus specificity</source>
      <translation>TSS en el umbral de entrenamiento de máxima sensibilidad más especificidad</translation>
    </message>
    <message>
      <source>{n_present:,.0f} presences</source>
      <translation>{n_present:,.0f} presencias</translation>
    </message>
    <message>
      <source>1 presence</source>
      <translation>1 presencia</translation>
    </message>
    <message>
      <source>{n_absent:,.0f} absences</source>
      <translation>{n_absent:,.0f} ausencias</translation>
    </message>
    <message>
      <source>1 absence</source>
      <translation>1 ausencia</translation>
    </message>
    <message>
      <source>{n_backgr:,.0f} background points</source>
      <translation>{n_backgr:,.0f} puntos de fondo</translation>
    </message>
    <message>
      <source>1 background point</source>
      <translation>1 punto de fondo</translation>
    </message>
    <message>
      <source>Whether any test site was also a training site is unknown.</source>
      <translation>Se desconoce si algún sitio de prueba fue también de entrenamiento.</translation>
    </message>
    <message>
      <source>Of the test sites, {count:,} were also training sites.</source>
      <translation>De los sitios de prueba, {count:,} fueron también de entrenamiento.</translation>
    </message>
    <message>
      <source>Of the test sites, 1 was also a training site.</source>
      <translation>De los sitios de prueba, 1 fue también de entrenamiento.</translation>
    </message>
    <message>
      <source>No test site was a training site.</source>
      <translation>Ningún sitio de prueba fue de entrenamiento.</translation>
    </message>
    <message>
      <source>We tested the final model on {sites}.</source>
      <translation>Probamos el modelo final con {sites}.</translation>
    </message>
    <message>
      <source>We compared the final settings with {iterations:,} null models, fitted to random points in place of the records ({source}).</source>
      <translation>Comparamos la configuración final con {iterations:,} modelos nulos, ajustados a puntos aleatorios en lugar de los registros ({source}).</translation>
    </message>
    <message>
      <source>{title} was {observed:.3f}, against a null mean of {null_mean:.3f} (p = {p_value:.2g}).</source>
      <translation>{title}: {observed:.3f}, frente a una media nula de {null_mean:.3f} (p = {p_value:.2g}).</translation>
    </message>
    <message>
      <source>climate models</source>
      <translation>modelos climáticos</translation>
    </message>
    <message>
      <source>pathways</source>
      <translation>trayectorias</translation>
    </message>
    <message>
      <source>periods</source>
      <translation>periodos</translation>
    </message>
    <message>
      <source>We projected the model to one scenario ({kinds}).</source>
      <translation>Proyectamos el modelo a un escenario ({kinds}).</translation>
    </message>
    <message>
      <source>We projected the model to {count} scenarios ({kinds}).</source>
      <translation>Proyectamos el modelo a {count} escenarios ({kinds}).</translation>
    </message>
    <message>
      <source>The projections covered the whole rasters.</source>
      <translation>Las proyecciones cubrieron los rásteres completos.</translation>
    </message>
    <message>
      <source>The projections covered only an area drawn around the records.</source>
      <translation>Las proyecciones cubrieron solo un área trazada alrededor de los registros.</translation>
    </message>
    <message>
      <source>The projections covered an area that we chose.</source>
      <translation>Las proyecciones cubrieron un área que elegimos.</translation>
    </message>
    <message>
      <source>One threshold, {rule}, gave today's range and each scenario's.</source>
      <translation>Un solo umbral, {rule}, dio la distribución actual y la de cada escenario.</translation>
    </message>
    <message>
      <source>Projections were clamped to the training range.</source>
      <translation>Se aplicó a las proyecciones clamping al rango de entrenamiento.</translation>
    </message>
    <message>
      <source>Projections were not clamped.</source>
      <translation>No se aplicó clamping a las proyecciones.</translation>
    </message>
    <message>
      <source>dispersal up to {distance:,.10g} m</source>
      <translation>dispersión de hasta {distance:,.10g} m</translation>
    </message>
    <message>
      <source>unlimited dispersal</source>
      <translation>dispersión ilimitada</translation>
    </message>
    <message>
      <source>no dispersal</source>
      <translation>dispersión nula</translation>
    </message>
    <message>
      <source>limited dispersal</source>
      <translation>dispersión limitada</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} a {high}</translation>
    </message>
    <message>
      <source>by {span} with {dispersal}</source>
      <translation>en {span} con {dispersal}</translation>
    </message>
    <message>
      <source>The range changed {changes}.</source>
      <translation>La distribución cambió {changes}.</translation>
    </message>
    <message>
      <source>Conditions were novel (MESS below 0) in {span} of today's and the projected range.</source>
      <translation>Las condiciones fueron novedosas (MESS menor que 0) en {span} de la distribución actual y la proyectada.</translation>
    </message>
    <message>
      <source>The test gave: {scores}.</source>
      <translation>La prueba dio: {scores}.</translation>
    </message>
    <message>
      <source>The model is not shown to beat null models.</source>
      <translation>No se demuestra que el modelo supere a los modelos nulos.</translation>
    </message>
    <message>
      <source>Its AUC has p = {p_value:.2g} against {n_null:,.0f} of them.</source>
      <translation>Su AUC tiene p = {p_value:.2g} frente a {n_null:,.0f} de ellos.</translation>
    </message>
    <message>
      <source>The model does poorly on the test sites.</source>
      <translation>El modelo rinde mal en los sitios de prueba.</translation>
    </message>
    <message>
      <source>Its AUC there is {auc:.2f}, where chance gives 0.5.</source>
      <translation>Su AUC allí es {auc:.2f}, cuando el azar da 0.5.</translation>
    </message>
    <message>
      <source>The test is not independent.</source>
      <translation>La prueba no es independiente.</translation>
    </message>
    <message>
      <source>Some projections rest on novel conditions.</source>
      <translation>Algunas proyecciones se apoyan en condiciones novedosas.</translation>
    </message>
    <message>
      <source>Null models</source>
      <translation>Modelos nulos</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Null SD</source>
      <translation>DE nula</translation>
    </message>
    <message>
      <source>The selected settings against null models</source>
      <translation>La configuración seleccionada frente a los modelos nulos</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Scores on the test sites</source>
      <translation>Puntuaciones en los sitios de prueba</translation>
    </message>
    <message>
      <source>Today's range covers {area:,.2f} km².</source>
      <translation>La distribución actual cubre {area:,.2f} km².</translation>
    </message>
    <message>
      <source>Each scenario was mapped on today's grid, and compared with today over the cells that have values at both times. With unlimited dispersal every gain counts, and with none no gain does.</source>
      <translation>Cada escenario se cartografió en la cuadrícula actual, y se comparó con la actualidad en las celdas que tienen valores en ambas épocas. Con dispersión ilimitada cuentan todas las ganancias, y sin dispersión, ninguna.</translation>
    </message>
    <message>
      <source>With limited dispersal, gains count within {km:,.6g} km of today's range.</source>
      <translation>Con dispersión limitada, cuentan las ganancias hasta {km:,.6g} km de la distribución actual.</translation>
    </message>
    <message>
      <source>Areas are true cell areas on the WGS 84 ellipsoid. The novel share is the part of today's and the scenario's range together where MESS is below 0, so that the model extrapolates. The shift is the distance on the sphere between the area-weighted centroids of the two ranges, and its bearing runs clockwise from north.</source>
      <translation>Las áreas son las reales de las celdas sobre el elipsoide WGS 84. La proporción novedosa es la parte de la distribución actual y la del escenario, juntas, donde MESS es menor que 0 y el modelo, por tanto, extrapola. El desplazamiento es la distancia sobre la esfera entre los centroides de ambas distribuciones, ponderados por el área, y su rumbo se mide desde el norte en sentido horario.</translation>
    </message>
    <message>
      <source>Predictors were clamped to their training ranges.</source>
      <translation>Se aplicó a los predictores clamping a sus rangos de entrenamiento.</translation>
    </message>
    <message>
      <source>Predictors were not clamped.</source>
      <translation>No se aplicó clamping a los predictores.</translation>
    </message>
    <message>
      <source>Range change under scenarios</source>
      <translation>Cambio de distribución según los escenarios</translation>
    </message>
    <message>
      <source>All species</source>
      <translation>Todas las especies</translation>
    </message>
    <message>
      <source>Net change in range, and its share of novel conditions</source>
      <translation>Cambio neto de la distribución y su proporción de condiciones novedosas</translation>
    </message>
    <message>
      <source>A dot is a species' mean over climate models, and a bar the mean of the species.</source>
      <translation>Cada punto es la media de una especie entre modelos climáticos, y cada barra, la media de las especies.</translation>
    </message>
    <message>
      <source>Where the climate models agree</source>
      <translation>Dónde coinciden los modelos climáticos</translation>
    </message>
    <message>
      <source>Change from today's range with unlimited dispersal, in all or only some of the climate models. In hatched places more than half of them have conditions that the model never saw. Titles give the mean and the range over climate models.</source>
      <translation>Cambio respecto a la distribución actual con dispersión ilimitada, en todos los modelos climáticos o solo en algunos. En las zonas rayadas, más de la mitad de ellos tienen condiciones que el modelo nunca vio. Los títulos dan la media y el rango entre modelos climáticos.</translation>
    </message>
    <message>
      <source>A dot is a climate model, and a bar their mean.</source>
      <translation>Cada punto es un modelo climático, y cada barra, su media.</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelos</translation>
    </message>
    <message>
      <source>The mean over climate models, with the lowest and the highest.</source>
      <translation>La media entre modelos climáticos, con el mínimo y el máximo.</translation>
    </message>
    <message>
      <source>Scenario</source>
      <translation>Escenario</translation>
    </message>
    <message>
      <source>Dispersal</source>
      <translation>Dispersión</translation>
    </message>
    <message>
      <source>Range (km²)</source>
      <translation>Distribución (km²)</translation>
    </message>
    <message>
      <source>Novel (%)</source>
      <translation>Novedoso (%)</translation>
    </message>
    <message>
      <source>Shift (km)</source>
      <translation>Desplazamiento (km)</translation>
    </message>
    <message>
      <source>A change rests on extrapolation as far as its conditions are novel.</source>
      <translation>Un cambio se apoya en la extrapolación en la medida en que sus condiciones son novedosas.</translation>
    </message>
    <message>
      <source>Lost (km²)</source>
      <translation>Perdido (km²)</translation>
    </message>
    <message>
      <source>Gained (km²)</source>
      <translation>Ganado (km²)</translation>
    </message>
    <message>
      <source>Bearing (°)</source>
      <translation>Rumbo (°)</translation>
    </message>
    <message>
      <source>Net change, 95% bootstrap interval</source>
      <translation>Cambio neto, intervalo bootstrap del 95%</translation>
    </message>
    <message>
      <source>Each scenario</source>
      <translation>Cada escenario</translation>
    </message>
    <message>
      <source>Net {net}, novel {novel}</source>
      <translation>Neto {net}, novedoso {novel}</translation>
    </message>
    <message>
      <source>Novel in most</source>
      <translation>Novedoso en la mayoría</translation>
    </message>
    <message>
      <source>the whole of today's rasters</source>
      <translation>la totalidad de los rásteres actuales</translation>
    </message>
    <message>
      <source>the study area given for the projection</source>
      <translation>el área de estudio indicada para la proyección</translation>
    </message>
    <message>
      <source>an area drawn around the records</source>
      <translation>un área trazada alrededor de los registros</translation>
    </message>
    <message>
      <source>{count:,} cells</source>
      <translation>{count:,} celdas</translation>
    </message>
    <message>
      <source>1 cell</source>
      <translation>1 celda</translation>
    </message>
    <message>
      <source>{area:,.0f} km²</source>
      <translation>{area:,.0f} km²</translation>
    </message>
    <message>
      <source>The model is {candidate}, and gives the probability of presence.</source>
      <translation>El modelo es {candidate}, y da la probabilidad de presencia.</translation>
    </message>
    <message>
      <source>The model is {candidate}, on the {scale} scale.</source>
      <translation>El modelo es {candidate}, en la escala {scale}.</translation>
    </message>
    <message>
      <source>The area projected is {where} ({size}).</source>
      <translation>El área proyectada es {where} ({size}).</translation>
    </message>
    <message>
      <source>One threshold serves all times: {value:.4g} ({rule}).</source>
      <translation>Un solo umbral sirve para todas las épocas: {value:.4g} ({rule}).</translation>
    </message>
    <message>
      <source>The area projected was drawn around the records, so no gain beyond it is counted. For the whole region, give wider rasters and no such study area.</source>
      <translation>El área proyectada se trazó alrededor de los registros, así que no se cuenta ninguna ganancia fuera de ella. Para toda la región, indique rásteres más amplios y omita esa área de estudio.</translation>
    </message>
    <message>
      <source>{area:,.2f} km²</source>
      <translation>{area:,.2f} km²</translation>
    </message>
    <message>
      <source>Left out for having values at one time only: {now} of today's range, and {then} of the scenario's.</source>
      <translation>Se excluyen por tener valores en una sola época: {now} de la distribución actual y {then} de la del escenario.</translation>
    </message>
    <message>
      <source>In {names}, over a quarter of the range lies outside the conditions that the model was trained on. Read those changes as extrapolation.</source>
      <translation>En {names}, más de la cuarta parte de la distribución queda fuera de las condiciones con que se entrenó el modelo. Interprete esos cambios como extrapolación.</translation>
    </message>
    <message>
      <source>Unlimited</source>
      <translation>Ilimitada</translation>
    </message>
    <message>
      <source>Limited</source>
      <translation>Limitada</translation>
    </message>
    <message>
      <source>{mean} ({low} to {high})</source>
      <translation>{mean} (de {low} a {high})</translation>
    </message>
    <message>
      <source>Range change by pathway and period</source>
      <translation>Cambio de distribución por trayectoria y periodo</translation>
    </message>
    <message>
      <source>Predictor screening</source>
      <translation>Filtrado de predictores</translation>
    </message>
    <message>
      <source>VIF among all</source>
      <translation>VIF entre todos</translation>
    </message>
    <message>
      <source>VIF among selected</source>
      <translation>VIF entre los seleccionados</translation>
    </message>
    <message>
      <source>Closest correlate</source>
      <translation>Más correlacionado</translation>
    </message>
    <message>
      <source>Correlation</source>
      <translation>Correlación</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <source>{count} of {total} predictors are selected: {names}.</source>
      <translation>Se seleccionaron {count} de {total} predictores: {names}.</translation>
    </message>
    <message>
      <source>1 of {total} predictors is selected: {names}.</source>
      <translation>Se seleccionó 1 de {total} predictores: {names}.</translation>
    </message>
    <message>
      <source>The only predictor is selected: {names}.</source>
      <translation>Se seleccionó el único predictor: {names}.</translation>
    </message>
    <message>
      <source>{coefficient} correlations on {cells:,} cells. Predictors were dropped one at a time while a correlation exceeded {r:g} in size or a variance inflation factor (VIF) exceeded {vif:g}.</source>
      <translation>Correlaciones de {coefficient} en {cells:,} celdas. Los predictores se descartaron de uno en uno mientras alguna correlación superara {r:g} en valor absoluto o algún factor de inflación de la varianza (VIF) superara {vif:g}.</translation>
    </message>
    <message>
      <source>The selected predictors are highlighted.</source>
      <translation>Los predictores seleccionados están resaltados.</translation>
    </message>
    <message>
      <source>Each selected predictor, in bold, is followed by the dropped ones closest to it.</source>
      <translation>A cada predictor seleccionado, en negrita, le siguen los descartados más correlacionados con él.</translation>
    </message>
    <message>
      <source>Heat map of the correlations between predictors</source>
      <translation>Mapa de calor de las correlaciones entre predictores</translation>
    </message>
    <message>
      <source>Figure {number}. {title}.</source>
      <translation>Figura {number}. {title}.</translation>
    </message>
    <message>
      <source>Table {number}. {title}.</source>
      <translation>Tabla {number}. {title}.</translation>
    </message>
    <message>
      <source>done</source>
      <translation>terminada</translation>
    </message>
    <message>
      <source>skipped</source>
      <translation>omitida</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>fallida</translation>
    </message>
    <message>
      <source>weak (validation AUC under 0.7)</source>
      <translation>débil (AUC de validación menor que 0.7)</translation>
    </message>
    <message>
      <source>Niche models by species</source>
      <translation>Modelos de nicho por especie</translation>
    </message>
    <message>
      <source>(no name)</source>
      <translation>(sin nombre)</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Motivo</translation>
    </message>
    <message>
      <source>Not tuned</source>
      <translation>Sin calibrar</translation>
    </message>
    <message>
      <source>Tuned</source>
      <translation>Calibradas</translation>
    </message>
    <message>
      <source>Cautions for every species:</source>
      <translation>Advertencias para todas las especies:</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <source>MTP omission</source>
      <translation>Omisión MTP</translation>
    </message>
    <message>
      <source>Each species' selected candidate, above the default settings in grey. Weak models are shaded and come first; click a heading to sort. Maps run from dark (unsuitable) to yellow, and ranges end at the 10th percentile training presence. D is Schoener's overlap of the two candidates, from 0 (none) to 1 (the same).</source>
      <translation>El candidato seleccionado de cada especie, sobre la configuración predeterminada en gris. Los modelos débiles están sombreados y van primero; haga clic en un encabezado para ordenar. Los mapas van de oscuro (no idóneo) a amarillo, y las distribuciones terminan en el percentil 10 de las presencias de entrenamiento. D es la superposición de Schoener entre los dos candidatos, de 0 (ninguna) a 1 (idénticos).</translation>
    </message>
    <message>
      <source>report</source>
      <translation>informe</translation>
    </message>
    <message>
      <source>map</source>
      <translation>mapa</translation>
    </message>
    <message>
      <source>results</source>
      <translation>resultados</translation>
    </message>
    <message>
      <source>model</source>
      <translation>modelo</translation>
    </message>
    <message>
      <source>log</source>
      <translation>mensajes</translation>
    </message>
    <message>
      <source>{count} fits solved to optimality; the largest KKT violation is {error:.1e}.</source>
      <translation>{count} ajustes resueltos hasta la optimalidad; la mayor violación de las condiciones KKT es {error:.1e}.</translation>
    </message>
    <message>
      <source>1 fit solved to optimality; the largest KKT violation is {error:.1e}.</source>
      <translation>1 ajuste resuelto hasta la optimalidad; la mayor violación de las condiciones KKT es {error:.1e}.</translation>
    </message>
    <message>
      <source>{count} fits failed; the notes in the results say why.</source>
      <translation>Fallaron {count} ajustes; las notas de los resultados indican por qué.</translation>
    </message>
    <message>
      <source>1 fit failed; the notes in the results say why.</source>
      <translation>Falló 1 ajuste; las notas de los resultados indican por qué.</translation>
    </message>
    <message>
      <source>Note: {fallback}.</source>
      <translation>Nota: {fallback}.</translation>
    </message>
    <message>
      <source>Chosen by name</source>
      <translation>Elegido por su nombre</translation>
    </message>
    <message>
      <source>Selected ({rule}): {scores}.</source>
      <translation>Seleccionado ({rule}): {scores}.</translation>
    </message>
    <message>
      <source>The selected model has no coefficients, so its map is flat. Try lower multipliers.</source>
      <translation>El modelo seleccionado no tiene coeficientes, así que su mapa es plano. Pruebe con multiplicadores más bajos.</translation>
    </message>
    <message>
      <source>Default settings: {scores}.</source>
      <translation>Configuración predeterminada: {scores}.</translation>
    </message>
    <message>
      <source>AICc of the default settings minus that of the selected candidate: {gap:+.1f}.</source>
      <translation>AICc de la configuración predeterminada menos el del candidato seleccionado: {gap:+.1f}.</translation>
    </message>
    <message>
      <source>The leading candidates</source>
      <translation>Los mejores candidatos</translation>
    </message>
    <message>
      <source>In the order of the rule “{rule}”.</source>
      <translation>En el orden de la regla “{rule}”.</translation>
    </message>
    <message>
      <source>The selected one is shaded.</source>
      <translation>El seleccionado está sombreado.</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Configuración</translation>
    </message>
    <message>
      <source>The ensemble and its members</source>
      <translation>El ensamble y sus miembros</translation>
    </message>
    <message>
      <source>All were fitted and scored on the same records and folds. To map where the members disagree, ask nichetune:predict for UNCERTAINTY.</source>
      <translation>Todos se ajustaron y evaluaron con los mismos registros y pliegues. Para cartografiar dónde discrepan los miembros, pida UNCERTAINTY a nichetune:predict.</translation>
    </message>
    <message>
      <source>Scores of the ensemble and of each member</source>
      <translation>Puntuaciones del ensamble y de cada miembro</translation>
    </message>
    <message>
      <source>Validation metrics are the mean ± SD over the folds.</source>
      <translation>Las métricas de validación son la media ± DE entre pliegues.</translation>
    </message>
    <message>
      <source>Selected</source>
      <translation>Seleccionado</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>Predeterminado</translation>
    </message>
    <message>
      <source>To add Schoener's D between the two, give PREDICTORS to nichetune:report.</source>
      <translation>Para añadir la D de Schoener entre ambos, indique PREDICTORS en nichetune:report.</translation>
    </message>
    <message>
      <source>Schoener's D between the two predictions is {d}, where 1 means identical and 0 no overlap ({source}).</source>
      <translation>La D de Schoener entre las dos predicciones es {d}, donde 1 significa que son idénticas y 0, que no se superponen ({source}).</translation>
    </message>
    <message>
      <source>It compares their raw output on the background points.</source>
      <translation>Compara sus salidas brutas en los puntos de fondo.</translation>
    </message>
    <message>
      <source>It compares their raw output on every valid cell of the maps.</source>
      <translation>Compara sus salidas brutas en todas las celdas válidas de los mapas.</translation>
    </message>
    <message>
      <source>The selected settings are the default ones.</source>
      <translation>La configuración seleccionada es la predeterminada.</translation>
    </message>
    <message>
      <source>The default settings could not be fitted.</source>
      <translation>No se pudo ajustar la configuración predeterminada.</translation>
    </message>
    <message>
      <source>Scores of the selected and the default settings</source>
      <translation>Puntuaciones de la configuración seleccionada y de la predeterminada</translation>
    </message>
    <message>
      <source>The default settings are not in the grid, and were fitted in addition.</source>
      <translation>La configuración predeterminada no está en la malla y se ajustó aparte.</translation>
    </message>
    <message>
      <source>The folds are too many to list; FOLD_RESULTS of nichetune:tune has each.</source>
      <translation>Hay demasiados pliegues para enumerarlos; todos figuran en FOLD_RESULTS de nichetune:tune.</translation>
    </message>
    <message>
      <source>Fold</source>
      <translation>Pliegue</translation>
    </message>
    <message>
      <source>Withheld records</source>
      <translation>Registros reservados</translation>
    </message>
    <message>
      <source>Withheld background</source>
      <translation>Fondo reservado</translation>
    </message>
    <message>
      <source>Training records</source>
      <translation>Registros de entrenamiento</translation>
    </message>
    <message>
      <source>The selected settings in each fold</source>
      <translation>La configuración seleccionada en cada pliegue</translation>
    </message>
    <message>
      <source>A fold without scores was not tested.</source>
      <translation>Un pliegue sin puntuaciones no se probó.</translation>
    </message>
    <message>
      <source>No metric could be tested, so leave out FIGURE.</source>
      <translation>No se pudo probar ninguna métrica, así que omita FIGURE.</translation>
    </message>
    <message>
      <source>Real model</source>
      <translation>Modelo real</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Todos</translation>
    </message>
    <message>
      <source>Within one standard error of the best</source>
      <translation>A no más de un error estándar del mejor</translation>
    </message>
    <message>
      <source>Validation AUC (mean ± standard error)</source>
      <translation>AUC de validación (media ± error estándar)</translation>
    </message>
    <message>
      <source>Dropped (number left)</source>
      <translation>Descartado (número restante)</translation>
    </message>
    <message>
      <source>Training sites</source>
      <translation>Sitios de entrenamiento</translation>
    </message>
    <message>
      <source>Withheld sites</source>
      <translation>Sitios reservados</translation>
    </message>
    <message>
      <source>Predicted probability</source>
      <translation>Probabilidad predicha</translation>
    </message>
    <message>
      <source>Share of presences</source>
      <translation>Proporción de presencias</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>Calibración de las probabilidades</translation>
    </message>
    <message>
      <source>Sites are grouped by tenths of predicted probability, and larger marks hold more sites. On the dotted line, the probabilities are right.</source>
      <translation>Los sitios se agrupan por décimas de probabilidad predicha, y las marcas más grandes contienen más sitios. Sobre la línea de puntos, las probabilidades son correctas.</translation>
    </message>
    <message>
      <source>The test's distances and the map's</source>
      <translation>Las distancias de la prueba y las del mapa</translation>
    </message>
    <message>
      <source>Where the test's curve lies left of the other, the test is the easier task.</source>
      <translation>Donde la curva de la prueba queda a la izquierda de la otra, la prueba es la tarea más fácil.</translation>
    </message>
    <message>
      <source>Dots mark the medians.</source>
      <translation>Los puntos marcan las medianas.</translation>
    </message>
    <message>
      <source>The map: cells to the nearest record</source>
      <translation>Mapa: de las celdas al registro más próximo</translation>
    </message>
    <message>
      <source>Background to the nearest record</source>
      <translation>Del fondo al registro más próximo</translation>
    </message>
    <message>
      <source>The test: withheld to the nearest training record</source>
      <translation>Prueba: del reservado al de entrenamiento más próximo</translation>
    </message>
    <message>
      <source>Distance (km)</source>
      <translation>Distancia (km)</translation>
    </message>
    <message>
      <source>Within this distance (%)</source>
      <translation>Dentro de esta distancia (%)</translation>
    </message>
    <message>
      <source>the lowest AICc</source>
      <translation>el menor AICc</translation>
    </message>
    <message>
      <source>the lowest BIC</source>
      <translation>el menor BIC</translation>
    </message>
    <message>
      <source>the highest mean validation AUC</source>
      <translation>el mayor AUC medio de validación</translation>
    </message>
    <message>
      <source>the lowest mean difference between training and validation AUC</source>
      <translation>la menor diferencia media entre el AUC de entrenamiento y el de validación</translation>
    </message>
    <message>
      <source>the highest training AUC</source>
      <translation>el mayor AUC de entrenamiento</translation>
    </message>
    <message>
      <source>the lowest mean 10% omission rate and, among equals, the highest mean validation AUC</source>
      <translation>la menor tasa media de omisión al 10% y, en caso de empate, el mayor AUC medio de validación</translation>
    </message>
    <message>
      <source>the lowest mean 10% omission rate and, among equals, the highest mean Boyce index</source>
      <translation>la menor tasa media de omisión al 10% y, en caso de empate, el mayor índice de Boyce medio</translation>
    </message>
    <message>
      <source>the default settings</source>
      <translation>la configuración predeterminada</translation>
    </message>
    <message>
      <source>Records of {species}: {tally}.</source>
      <translation>Registros de {species}: {tally}.</translation>
    </message>
    <message>
      <source>USE_ABSENCES needs a column that tells presences from absences, and {table} has none. Name it in PRESENCE_FIELD.</source>
      <translation>USE_ABSENCES necesita una columna que distinga presencias de ausencias, y {table} no tiene ninguna. Indíquela en PRESENCE_FIELD.</translation>
    </message>
    <message>
      <source>Too few absences: {count}, and a model needs at least {least}. Add some, or omit USE_ABSENCES.</source>
      <translation>Muy pocas ausencias: {count}, y un modelo necesita al menos {least}. Añada más u omita USE_ABSENCES.</translation>
    </message>
    <message>
      <source>Absences, in place of background: {count:,}.</source>
      <translation>Ausencias, en lugar de fondo: {count:,}.</translation>
    </message>
    <message>
      <source>The number of background points must be at least 1.</source>
      <translation>El número de puntos de fondo debe ser al menos 1.</translation>
    </message>
    <message>
      <source>Background: {count} valid cells drawn.</source>
      <translation>Fondo: se extrajeron {count} celdas válidas.</translation>
    </message>
    <message>
      <source>Background: 1 valid cell drawn.</source>
      <translation>Fondo: se extrajo 1 celda válida.</translation>
    </message>
    <message>
      <source>The bias raster has several bands. Give one with a single band.</source>
      <translation>El ráster de sesgo tiene varias bandas. Indique uno de una sola banda.</translation>
    </message>
    <message>
      <source>The bias raster has negative values. Give sampling effort, from 0 up.</source>
      <translation>El ráster de sesgo tiene valores negativos. Indique el esfuerzo de muestreo, de 0 en adelante.</translation>
    </message>
    <message>
      <source>Cells that each predictor lacks and another has: {costs}.</source>
      <translation>Celdas que le faltan a cada predictor y que otro sí tiene: {costs}.</translation>
    </message>
    <message>
      <source>No background can be drawn: no valid cell has any weight. Check that the rasters, the study area and the bias raster overlap.</source>
      <translation>No se puede extraer el fondo: ninguna celda válida tiene peso. Compruebe que los rásteres, el área de estudio y el ráster de sesgo se superponen.</translation>
    </message>
    <message>
      <source>SMOOTHING is {width:g} m, too little for cells of {size:.0f} m. Give at least half a cell, or 0 to use the records as they are.</source>
      <translation>SMOOTHING es de {width:g} m, demasiado poco para celdas de {size:.0f} m. Indique al menos media celda, o 0 para usar los registros tal como están.</translation>
    </message>
    <message>
      <source>{table}, row {row}, column {column}: “{text}” is not a weight. Write a number from 0 up, or remove the column.</source>
      <translation>{table}, fila {row}, columna {column}: “{text}” no es un peso. Escriba un número igual o mayor que 0, o elimine la columna.</translation>
    </message>
    <message>
      <source>{count} points of {table} are not on the globe: they span {points}, and {crs} spans {globe}.</source>
      <translation>{count} puntos de {table} no están sobre el globo: abarcan {points}, y {crs} abarca {globe}.</translation>
    </message>
    <message>
      <source>1 point of {table} is not on the globe: it spans {points}, and {crs} spans {globe}.</source>
      <translation>1 punto de {table} no está sobre el globo: abarca {points}, y {crs} abarca {globe}.</translation>
    </message>
    <message>
      <source>They would fit with x and y swapped: longitude and latitude seem to be swapped. Correct the columns, or set X_FIELD and Y_FIELD.</source>
      <translation>Encajarían al intercambiar x e y: la longitud y la latitud parecen estar intercambiadas. Corrija las columnas o establezca X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>Swapping x and y would not help. Check the points' CRS (POINTS_CRS).</source>
      <translation>Intercambiar x e y no ayudaría. Compruebe el SRC de los puntos (POINTS_CRS).</translation>
    </message>
    <message>
      <source>{table} has no species named “{name}”. Set SPECIES to one of: {found}.</source>
      <translation>{table} no tiene ninguna especie llamada “{name}”. Establezca SPECIES en una de estas: {found}.</translation>
    </message>
    <message>
      <source>{table} holds {count} species: {found}. Set SPECIES to one of them, or set POOL_SPECIES to model them as one.</source>
      <translation>{table} contiene {count} especies: {found}. Establezca SPECIES en una de ellas, o active POOL_SPECIES para modelarlas como una sola.</translation>
    </message>
    <message>
      <source>{table} has no usable records ({tally}). Check the file and the filters.</source>
      <translation>{table} no tiene registros utilizables ({tally}). Compruebe el archivo y los filtros.</translation>
    </message>
    <message>
      <source>Its correlation with {name} is {r:.2f}.</source>
      <translation>Su correlación con {name} es {r:.2f}.</translation>
    </message>
    <message>
      <source>Its VIF is {vif:.3g}.</source>
      <translation>Su VIF es {vif:.3g}.</translation>
    </message>
    <message>
      <source>It raises the VIF of {name} to {vif:.3g}.</source>
      <translation>Eleva el VIF de {name} a {vif:.3g}.</translation>
    </message>
    <message>
      <source>Categorical predictors are not screened.</source>
      <translation>Los predictores categóricos no se filtran.</translation>
    </message>
    <message>
      <source>Kept as asked.</source>
      <translation>Se conserva, como se pidió.</translation>
    </message>
    <message>
      <source>Other predictors determine it exactly, so its VIF is infinite.</source>
      <translation>Otros predictores lo determinan con exactitud, así que su VIF es infinito.</translation>
    </message>
    <message>
      <source>{count} cells are too few to compare {predictors} predictors. Give a larger study area or N_BACKGROUND.</source>
      <translation>{count} celdas son muy pocas para comparar {predictors} predictores. Aumente el área de estudio o N_BACKGROUND.</translation>
    </message>
    <message>
      <source>1 cell is too few to compare {predictors} predictors. Give a larger study area or N_BACKGROUND.</source>
      <translation>1 celda no basta para comparar {predictors} predictores. Aumente el área de estudio o N_BACKGROUND.</translation>
    </message>
    <message>
      <source>{count} cells are too few to screen 1 predictor. Give a larger study area or N_BACKGROUND.</source>
      <translation>{count} celdas son muy pocas para examinar 1 predictor. Aumente el área de estudio o N_BACKGROUND.</translation>
    </message>
    <message>
      <source>1 cell is too few to screen 1 predictor. Give a larger study area or N_BACKGROUND.</source>
      <translation>1 celda no basta para examinar 1 predictor. Aumente el área de estudio o N_BACKGROUND.</translation>
    </message>
    <message>
      <source>No predictor varies from cell to cell. Give others, or a larger study area.</source>
      <translation>Ningún predictor varía de una celda a otra. Indique otros o un área de estudio mayor.</translation>
    </message>
    <message>
      <source>It has one value in all the cells compared.</source>
      <translation>Tiene el mismo valor en todas las celdas comparadas.</translation>
    </message>
    <message>
      <source>Dropped {name}. {reason}</source>
      <translation>Se descartó {name}. {reason}</translation>
    </message>
    <message>
      <source>Selected {count} of {total} predictors, compared on {cells} cells: {names}.</source>
      <translation>Se seleccionaron {count} de {total} predictores, comparados en {cells} celdas: {names}.</translation>
    </message>
    <message>
      <source>Selected 1 of {total} predictors, compared on {cells} cells: {names}.</source>
      <translation>Se seleccionó 1 de {total} predictores, comparados en {cells} celdas: {names}.</translation>
    </message>
    <message>
      <source>Selected the only predictor, screened on {cells} cells: {names}.</source>
      <translation>Se seleccionó el único predictor, examinado en {cells} celdas: {names}.</translation>
    </message>
    <message>
      <source>Kept as asked, though collinear past the limits: {names}.</source>
      <translation>Se conservan, como se pidió, aunque su colinealidad supera los límites: {names}.</translation>
    </message>
    <message>
      <source>The column {name} holds words. Give it in CATEGORICAL_FIELDS.</source>
      <translation>La columna {name} contiene palabras. Indíquela en CATEGORICAL_FIELDS.</translation>
    </message>
    <message>
      <source>In the column {name}, the records and the background have no class in common: one has {ours}, and the other {theirs}. Spell the classes alike in both.</source>
      <translation>En la columna {name}, los registros y el fondo no tienen ninguna clase en común: unos tienen {ours} y el otro {theirs}. Escriba las clases igual en ambos.</translation>
    </message>
    <message>
      <source>The column {name} seems to be in other units in the records ({ours}) than in the background ({theirs}). Convert one of them.</source>
      <translation>La columna {name} parece estar en otras unidades en los registros ({ours}) que en el fondo ({theirs}). Convierta una de las dos.</translation>
    </message>
    <message>
      <source>The records spread over half the globe, so they have no hull. Set SHAPE to buffered points or box.</source>
      <translation>Los registros se extienden por más de medio globo, así que no tienen envolvente. Establezca SHAPE en puntos o rectángulo con buffer.</translation>
    </message>
    <message>
      <source>{table}, row {row}: the coordinates are not on the globe. Check them and the CRS.</source>
      <translation>{table}, fila {row}: las coordenadas no están sobre el globo. Compruébelas, así como el SRC.</translation>
    </message>
    <message>
      <source>The study area would be empty. Give a BUFFER above 0.</source>
      <translation>El área de estudio quedaría vacía. Indique un BUFFER mayor que 0.</translation>
    </message>
    <message>
      <source>No polygon of {regions} holds a record. Check the CRS of both, and that longitude and latitude are not swapped.</source>
      <translation>Ningún polígono de {regions} contiene un registro. Compruebe el SRC de ambas capas y que la longitud y la latitud no estén intercambiadas.</translation>
    </message>
    <message>
      <source>{count} of {total} regions hold records.</source>
      <translation>{count} de {total} regiones contienen registros.</translation>
    </message>
    <message>
      <source>1 of {total} regions holds records.</source>
      <translation>1 de {total} regiones contiene registros.</translation>
    </message>
    <message>
      <source>The only region holds records.</source>
      <translation>La única región contiene registros.</translation>
    </message>
    <message>
      <source>Records in no region, and so outside the area: {count}.</source>
      <translation>Registros que no caen en ninguna región y, por tanto, quedan fuera del área: {count}.</translation>
    </message>
    <message>
      <source>SNAP_DISTANCE needs rasters. Give PREDICTORS, or leave it at 0.</source>
      <translation>SNAP_DISTANCE necesita rásteres. Indique PREDICTORS o déjelo en 0.</translation>
    </message>
    <message>
      <source>Without PREDICTORS, tune's own folds may differ from these: it keeps one record a cell, drops those without predictor values, and works in the rasters' CRS. To test on these folds, give tune the outputs with PARTITION set to 5.</source>
      <translation>Sin PREDICTORS, los pliegues propios de la calibración pueden diferir de estos: conserva un registro por celda, descarta los que no tienen valores de predictores y trabaja en el SRC de los rásteres. Para probar con estos pliegues, use las salidas en la calibración con PARTITION en 5.</translation>
    </message>
    <message>
      <source>Only {count} of the {total} points of {table} lie on valid cells of the rasters. The points span {points} ({points_crs}); the rasters span {rasters} ({rasters_crs}).</source>
      <translation>Solo {count} de los {total} puntos de {table} caen en celdas válidas de los rásteres. Los puntos abarcan {points} ({points_crs}); los rásteres abarcan {rasters} ({rasters_crs}).</translation>
    </message>
    <message>
      <source>Only 1 of the {total} points of {table} lies on a valid cell of the rasters. The points span {points} ({points_crs}); the rasters span {rasters} ({rasters_crs}).</source>
      <translation>Solo 1 de los {total} puntos de {table} cae en una celda válida de los rásteres. Los puntos abarcan {points} ({points_crs}); los rásteres abarcan {rasters} ({rasters_crs}).</translation>
    </message>
    <message>
      <source>{table} has 1 point, and {count} on valid cells of the rasters. The point spans {points} ({points_crs}); the rasters span {rasters} ({rasters_crs}).</source>
      <translation>{table} tiene 1 punto, y {count} en celdas válidas de los rásteres. El punto abarca {points} ({points_crs}); los rásteres abarcan {rasters} ({rasters_crs}).</translation>
    </message>
    <message>
      <source>With x and y swapped, {count} would: longitude and latitude seem to be swapped. Correct the columns, or set X_FIELD and Y_FIELD.</source>
      <translation>Al intercambiar x e y, caerían {count}: la longitud y la latitud parecen estar intercambiadas. Corrija las columnas o establezca X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>With x and y swapped, 1 would: longitude and latitude seem to be swapped. Correct the columns, or set X_FIELD and Y_FIELD.</source>
      <translation>Al intercambiar x e y, caería 1: la longitud y la latitud parecen estar intercambiadas. Corrija las columnas o establezca X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>Swapping x and y would not help ({tally}). Check the points' CRS (POINTS_CRS), and that the rasters and the study area cover them.</source>
      <translation>Intercambiar x e y no ayudaría ({tally}). Compruebe el SRC de los puntos (POINTS_CRS) y que los rásteres y el área de estudio los cubren.</translation>
    </message>
    <message>
      <source>The rasters' valid cells end at one distance from the records, so a map's outline would give them away. With HIDE_RECORDS, give rasters of a wider region, and the buffers as STUDY_AREA.</source>
      <translation>Las celdas válidas de los rásteres terminan a una misma distancia de los registros, así que el contorno de un mapa los revelaría. Con HIDE_RECORDS, indique rásteres de una región más amplia, y los buffers como STUDY_AREA.</translation>
    </message>
    <message>
      <source>Too few records: at least {least} are needed ({tally}). Add records, or use finer or wider rasters.</source>
      <translation>Muy pocos registros: se necesitan al menos {least} ({tally}). Añada registros, o use rásteres más finos o más amplios.</translation>
    </message>
    <message>
      <source>Thin them with nichetune:thinoccurrences.</source>
      <translation>Fíltrelos con nichetune:thinoccurrences.</translation>
    </message>
    <message>
      <source>records</source>
      <translation>registros</translation>
    </message>
    <message>
      <source>Use fewer; 10,000 to 100,000 are usually enough.</source>
      <translation>Use menos; de 10 000 a 100 000 suelen bastar.</translation>
    </message>
    <message>
      <source>background points</source>
      <translation>puntos de fondo</translation>
    </message>
    <message>
      <source>classes in the categorical predictor “{name}”</source>
      <translation>clases en el predictor categórico “{name}”</translation>
    </message>
    <message>
      <source>Give it as a continuous predictor, or merge its classes.</source>
      <translation>Indíquelo como predictor continuo o combine sus clases.</translation>
    </message>
    <message>
      <source>Too few background points ({tally}). Check their CRS, or give more.</source>
      <translation>Muy pocos puntos de fondo ({tally}). Compruebe su SRC o indique más.</translation>
    </message>
    <message>
      <source>“{name}” is identical to “{other}”: their shared features are fitted once, and the repeats dropped.</source>
      <translation>“{name}” es idéntico a “{other}”: sus funciones comunes se ajustan una vez, y las repeticiones se descartan.</translation>
    </message>
    <message>
      <source>Every predictor is constant over the samples. Give predictors that vary.</source>
      <translation>Todos los predictores son constantes en las muestras. Indique predictores que varíen.</translation>
    </message>
    <message>
      <source>Every record lies outside the background's values of {names}, so any model will look perfect. Check that both use the same units and codes, and cover one region.</source>
      <translation>Todos los registros quedan fuera de los valores del fondo en {names}, así que cualquier modelo parecerá perfecto. Compruebe que ambos usan las mismas unidades y códigos y cubren la misma región.</translation>
    </message>
    <message>
      <source>BIAS weights background that is drawn. Give BIAS or BACKGROUND, not both.</source>
      <translation>BIAS pondera el fondo que se extrae. Indique BIAS o BACKGROUND, no ambos.</translation>
    </message>
    <message>
      <source>background values (points times predictors)</source>
      <translation>valores de fondo (puntos por predictores)</translation>
    </message>
    <message>
      <source>Use fewer background points, or drop predictors with nichetune:screenpredictors.</source>
      <translation>Use menos puntos de fondo o descarte predictores con nichetune:screenpredictors.</translation>
    </message>
    <message>
      <source>The box around the records holds only {share:.2%} of the rasters' valid cells, and a background this large inflates AUC. Give a STUDY_AREA, which nichetune:studyarea makes, or set WHOLE_RASTER to accept the whole raster.</source>
      <translation>El rectángulo que rodea los registros contiene solo el {share:.2%} de las celdas válidas de los rásteres, y un fondo tan amplio infla el AUC. Indique un STUDY_AREA, que puede crear con nichetune:studyarea, o active WHOLE_RASTER para aceptar todo el ráster.</translation>
    </message>
    <message>
      <source>Predictors from fields need BACKGROUND: a table with the same columns.</source>
      <translation>Los predictores tomados de campos necesitan BACKGROUND: una tabla con las mismas columnas.</translation>
    </message>
    <message>
      <source>of other species</source>
      <translation>de otras especies</translation>
    </message>
    <message>
      <source>marked as absent</source>
      <translation>con marca de ausencia</translation>
    </message>
    <message>
      <source>marked as fossil</source>
      <translation>con marca de fósil</translation>
    </message>
    <message>
      <source>marked as captive or cultivated</source>
      <translation>con marca de cautiverio o cultivo</translation>
    </message>
    <message>
      <source>without coordinates</source>
      <translation>sin coordenadas</translation>
    </message>
    <message>
      <source>with impossible coordinates</source>
      <translation>con coordenadas imposibles</translation>
    </message>
    <message>
      <source>at 0°, 0°</source>
      <translation>en 0°, 0°</translation>
    </message>
    <message>
      <source>with too uncertain coordinates</source>
      <translation>con coordenadas demasiado inciertas</translation>
    </message>
    <message>
      <source>outside the rasters</source>
      <translation>fuera de los rásteres</translation>
    </message>
    <message>
      <source>outside the study area</source>
      <translation>fuera del área de estudio</translation>
    </message>
    <message>
      <source>where a predictor has no value</source>
      <translation>donde un predictor no tiene valor</translation>
    </message>
    <message>
      <source>in the same cell as an earlier record (duplicates)</source>
      <translation>en la misma celda que un registro anterior (duplicados)</translation>
    </message>
    <message>
      <source>too near a kept record</source>
      <translation>demasiado cerca de un registro conservado</translation>
    </message>
    <message>
      <source>with a weight of 0</source>
      <translation>con peso 0</translation>
    </message>
    <message>
      <source>marked as neither present nor absent</source>
      <translation>sin marca de presencia ni de ausencia</translation>
    </message>
    <message>
      <source>{count} moved to the nearest valid cell</source>
      <translation>{count} desplazados a la celda válida más próxima</translation>
    </message>
    <message>
      <source>1 moved to the nearest valid cell</source>
      <translation>1 desplazado a la celda válida más próxima</translation>
    </message>
    <message>
      <source>{count} read</source>
      <translation>{count} leídos</translation>
    </message>
    <message>
      <source>1 read</source>
      <translation>1 leído</translation>
    </message>
    <message>
      <source>{count} kept</source>
      <translation>{count} conservados</translation>
    </message>
    <message>
      <source>1 kept</source>
      <translation>1 conservado</translation>
    </message>
    <message>
      <source>No record can be drawn: no valid cell has any suitability and sampling effort. Check that the rasters, the study area and the bias raster overlap.</source>
      <translation>No se puede extraer ningún registro: ninguna celda válida tiene a la vez idoneidad y esfuerzo de muestreo. Compruebe que los rásteres, el área de estudio y el ráster de sesgo se superponen.</translation>
    </message>
    <message>
      <source>Cannot draw {count:,} records without replacement: only {cells:,} cells can hold one. Ask for fewer, or draw with replacement.</source>
      <translation>No se pueden extraer {count:,} registros sin reemplazo: solo {cells:,} celdas pueden contener uno. Pida menos o extraiga con reemplazo.</translation>
    </message>
    <message>
      <source>Cannot draw {count:,} records without replacement: only 1 cell can hold one. Ask for fewer, or draw with replacement.</source>
      <translation>No se pueden extraer {count:,} registros sin reemplazo: solo 1 celda puede contener uno. Pida menos o extraiga con reemplazo.</translation>
    </message>
    <message>
      <source>{path} is on the scale “{scale}”, but records arise in proportion to raw output. Map it again with SCALE=2 (raw), or give MODEL and PREDICTORS instead.</source>
      <translation>{path} está en la escala “{scale}”, pero los registros surgen en proporción a la salida bruta. Vuelva a crear el mapa con SCALE=2 (bruta), o indique en su lugar MODEL y PREDICTORS.</translation>
    </message>
    <message>
      <source>Set BAND to one of the bands of {path}: {bands}.</source>
      <translation>Establezca BAND en una de las bandas de {path}: {bands}.</translation>
    </message>
    <message>
      <source>{path} holds classes. Give a raster of suitability.</source>
      <translation>{path} contiene clases. Indique un ráster de idoneidad.</translation>
    </message>
    <message>
      <source>{path} has negative values. Give raw suitability, from 0 up, and declare any NoData value.</source>
      <translation>{path} tiene valores negativos. Indique la idoneidad bruta, de 0 en adelante, y declare el valor NoData, si lo hay.</translation>
    </message>
    <message>
      <source>Give at least one sample size and one replicate.</source>
      <translation>Indique al menos un tamaño de muestra y una réplica.</translation>
    </message>
    <message>
      <source>Use smaller samples.</source>
      <translation>Use muestras más pequeñas.</translation>
    </message>
    <message>
      <source>Withholding {percent:g}% of {size} records must leave at least {least} for training and 1 for testing. Change SAMPLE_SIZES or TEST_PERCENT.</source>
      <translation>Al reservar el {percent:g}% de {size} registros deben quedar al menos {least} para el entrenamiento y 1 para la prueba. Cambie SAMPLE_SIZES o TEST_PERCENT.</translation>
    </message>
    <message>
      <source>Withholding {percent:g}% of 1 record must leave at least {least} for training and 1 for testing. Change SAMPLE_SIZES or TEST_PERCENT.</source>
      <translation>Reservar el {percent:g}% de 1 registro debe dejar al menos {least} para el entrenamiento y 1 para la prueba. Cambie SAMPLE_SIZES o TEST_PERCENT.</translation>
    </message>
    <message>
      <source>N_CELLS and N_BACKGROUND must be at least {least}.</source>
      <translation>N_CELLS y N_BACKGROUND deben ser al menos {least}.</translation>
    </message>
    <message>
      <source>Lower N_CELLS.</source>
      <translation>Reduzca N_CELLS.</translation>
    </message>
    <message>
      <source>The criteria need at least two candidates to choose from. Give more multipliers.</source>
      <translation>Los criterios necesitan al menos dos candidatos entre los que elegir. Indique más multiplicadores.</translation>
    </message>
    <message>
      <source>fits</source>
      <translation>ajustes</translation>
    </message>
    <message>
      <source>Use fewer replicates, sample sizes or multipliers.</source>
      <translation>Use menos réplicas, tamaños de muestra o multiplicadores.</translation>
    </message>
    <message>
      <source>predictions in a trial (candidates times N_CELLS)</source>
      <translation>predicciones en un ensayo (candidatos por N_CELLS)</translation>
    </message>
    <message>
      <source>Use fewer cells or multipliers.</source>
      <translation>Use menos celdas o multiplicadores.</translation>
    </message>
    <message>
      <source>No candidate in any trial has a coefficient, so there is nothing to choose. Use larger SAMPLE_SIZES or lower MULTIPLIERS.</source>
      <translation>Ningún candidato de ningún ensayo tiene coeficientes, así que no hay nada que elegir. Use SAMPLE_SIZES mayores o MULTIPLIERS más bajos.</translation>
    </message>
    <message>
      <source>The truth {name} has no model: {why}. Use higher TRUTH_MULTIPLIERS.</source>
      <translation>No se pudo ajustar el modelo verdadero {name}: {why}. Use TRUTH_MULTIPLIERS más altos.</translation>
    </message>
    <message>
      <source>Every truth is flat, so there is nothing to recover. Use lower TRUTH_MULTIPLIERS.</source>
      <translation>Todos los modelos verdaderos son planos, así que no hay nada que recuperar. Use TRUTH_MULTIPLIERS más bajos.</translation>
    </message>
    <message>
      <source>Flat truths, which have no coefficients and are left out: {count} ({names}).</source>
      <translation>Modelos verdaderos planos, que no tienen coeficientes y se excluyen: {count} ({names}).</translation>
    </message>
    <message>
      <source>“{criterion}” is not compared at {size} records, since {name} is not a candidate.</source>
      <translation>“{criterion}” no se compara con {size} registros, porque {name} no es un candidato.</translation>
    </message>
    <message>
      <source>With {size:,} records, the mean I of the chosen models was: {means}.</source>
      <translation>Con {size:,} registros, la I media de los modelos elegidos fue: {means}.</translation>
    </message>
    <message>
      <source>Trials left out because no candidate had a coefficient: {count}.</source>
      <translation>Ensayos excluidos porque ningún candidato tenía coeficientes: {count}.</translation>
    </message>
    <message>
      <source>Choices made by the fallback rule, because no candidate was eligible under the criterion: {count}. The column “fallbacks” shows whose they are.</source>
      <translation>Elecciones hechas con la regla de respaldo, porque ningún candidato era elegible según el criterio: {count}. La columna “fallbacks” muestra a qué criterio corresponden.</translation>
    </message>
    <message>
      <source>no aicc, bic or m: the model has no coefficients</source>
      <translation>sin aicc, bic ni m: el modelo no tiene coeficientes</translation>
    </message>
    <message>
      <source>no {criteria}: too many coefficients for the records</source>
      <translation>sin {criteria}: demasiados coeficientes para los registros</translation>
    </message>
    <message>
      <source>no m: shuffling no predictor lowers the AUC of the fit or of the truth</source>
      <translation>sin m: ningún predictor reduce, al permutarlo, el AUC del ajuste o del modelo verdadero</translation>
    </message>
    <message>
      <source>A lambdas file</source>
      <translation>Un archivo lambdas</translation>
    </message>
    <message>
      <source>A lambdas file can only hold a model of the built-in Maxent, and this one's method is {method}. Tune again with METHOD=0.</source>
      <translation>Un archivo lambdas solo puede contener un modelo del Maxent integrado, y el método de este es {method}. Vuelva a calibrar con METHOD=0.</translation>
    </message>
    <message>
      <source>A lambdas file cannot hold these predictors' names: {names}. Rename the bands, files or fields without the signs {signs}, and tune again.</source>
      <translation>Un archivo lambdas no admite los nombres de estos predictores: {names}. Cambie el nombre de las bandas, archivos o campos sin usar los signos {signs}, y vuelva a calibrar.</translation>
    </message>
    <message>
      <source>The Java program reads about seven digits, and cannot tell the classes of “{name}” apart. Give them smaller numbers, and tune again.</source>
      <translation>El programa Java lee unos siete dígitos y no puede distinguir las clases de “{name}”. Asígneles números más pequeños y vuelva a calibrar.</translation>
    </message>
    <message>
      <source>The Java program reads about seven digits of each value, which changes cloglog output at the training samples by up to {gap:.1e}. To avoid this, save the predictors as Float32 and tune again.</source>
      <translation>El programa Java lee unos siete dígitos de cada valor, lo que cambia la salida cloglog en las muestras de entrenamiento hasta en {gap:.1e}. Para evitarlo, guarde los predictores como Float32 y vuelva a calibrar.</translation>
    </message>
    <message>
      <source>no scores: the model was imported from a lambdas file</source>
      <translation>sin puntuaciones: el modelo se importó de un archivo lambdas</translation>
    </message>
    <message>
      <source>{file} names no predictor. Give the .lambdas file as Maxent wrote it.</source>
      <translation>{file} no nombra ningún predictor. Indique el archivo .lambdas tal como lo escribió Maxent.</translation>
    </message>
    <message>
      <source>Fit the model to fewer.</source>
      <translation>Ajuste el modelo con menos.</translation>
    </message>
    <message>
      <source>{file} must give “{name}” either classes alone, or one linear line, which holds its training range even when its lambda is 0. Give the .lambdas file as Maxent wrote it.</source>
      <translation>{file} debe dar a “{name}” o bien solo clases, o bien una línea de función lineal, que contiene su rango de entrenamiento aunque su lambda sea 0. Indique el archivo .lambdas tal como lo escribió Maxent.</translation>
    </message>
    <message>
      <source>Check that this is a lambdas file.</source>
      <translation>Compruebe que es un archivo lambdas.</translation>
    </message>
    <message>
      <source>lines in {file}</source>
      <translation>líneas en {file}</translation>
    </message>
    <message>
      <source>{file}, line {number}: cannot read “{line}”. {why} Give the .lambdas file as Maxent wrote it.</source>
      <translation>{file}, línea {number}: no se puede leer “{line}”. {why} Indique el archivo .lambdas tal como lo escribió Maxent.</translation>
    </message>
    <message>
      <source>{file} lacks the closing lines {names}. It is cut short, or is no lambdas file. Copy it again from Maxent's output folder.</source>
      <translation>A {file} le faltan las líneas finales {names}. Está truncado o no es un archivo lambdas. Vuelva a copiarlo de la carpeta de salida de Maxent.</translation>
    </message>
    <message>
      <source>“{text}” is not a usable number.</source>
      <translation>“{text}” no es un número utilizable.</translation>
    </message>
    <message>
      <source>It comes twice, as if two models were joined.</source>
      <translation>Aparece dos veces, como si se hubieran unido dos modelos.</translation>
    </message>
    <message>
      <source>It should hold one number, with a decimal point.</source>
      <translation>Debería contener un solo número, con punto decimal.</translation>
    </message>
    <message>
      <source>No model can have this value.</source>
      <translation>Ningún modelo puede tener este valor.</translation>
    </message>
    <message>
      <source>The text is not in UTF-8; save it as that.</source>
      <translation>El texto no está en UTF-8; guárdelo con esa codificación.</translation>
    </message>
    <message>
      <source>It should be a feature and three numbers with decimal points, between commas.</source>
      <translation>Debería constar de una función y tres números con punto decimal, separados por comas.</translation>
    </message>
    <message>
      <source>Its maximum is not above its minimum.</source>
      <translation>Su máximo no es mayor que su mínimo.</translation>
    </message>
    <message>
      <source>A threshold or class must run from 0 to 1.</source>
      <translation>Un umbral o una clase debe ir de 0 a 1.</translation>
    </message>
    <message>
      <source>That is not one of Maxent's features.</source>
      <translation>Esa no es una de las funciones de Maxent.</translation>
    </message>
    <message>
      <source>bytes in the unpacked model file</source>
      <translation>bytes en el archivo de modelo descomprimido</translation>
    </message>
    <message>
      <source>Tune again with fewer background points or predictors.</source>
      <translation>Vuelva a calibrar con menos puntos de fondo o predictores.</translation>
    </message>
    <message>
      <source>There is no model file at {path}.</source>
      <translation>No hay ningún archivo de modelo en {path}.</translation>
    </message>
    <message>
      <source>{path} is not a NicheTune model file, or is damaged or cut short. Copy it again, or tune again.</source>
      <translation>{path} no es un archivo de modelo de NicheTune, o está dañado o truncado. Vuelva a copiarlo o a calibrar.</translation>
    </message>
    <message>
      <source>{path} was saved by a newer NicheTune. Update the plugin to open it.</source>
      <translation>{path} se guardó con una versión más reciente de NicheTune. Actualice el complemento para abrirlo.</translation>
    </message>
    <message>
      <source>The model has no candidate named “{name}”. Its candidates are: {names}.</source>
      <translation>El modelo no tiene ningún candidato llamado “{name}”. Sus candidatos son: {names}.</translation>
    </message>
    <message>
      <source>the selected candidate, {name}, is not in this grid</source>
      <translation>el candidato seleccionado, {name}, no está en esta malla</translation>
    </message>
    <message>
      <source>{purpose} needs the training records, which this model file does not hold. Use a model from nichetune:tune, made without HIDE_RECORDS.</source>
      <translation>{purpose} necesita los registros de entrenamiento, que este archivo de modelo no contiene. Use un modelo de nichetune:tune creado sin HIDE_RECORDS.</translation>
    </message>
    <message>
      <source>Suitability is the probability of presence at a surveyed site.</source>
      <translation>La idoneidad es la probabilidad de presencia en un sitio muestreado.</translation>
    </message>
    <message>
      <source>{purpose} needs a model of presences and background, and this one was fitted to absences. Tune again without USE_ABSENCES.</source>
      <translation>{purpose} necesita un modelo de presencias y fondo, y este se ajustó con ausencias. Vuelva a calibrar sin USE_ABSENCES.</translation>
    </message>
    <message>
      <source>The candidate {name} has {reason}. Choose another.</source>
      <translation>El candidato {name} quedó {reason}. Elija otro.</translation>
    </message>
    <message>
      <source>Cumulative output</source>
      <translation>La salida acumulativa</translation>
    </message>
    <message>
      <source>No cell has a value in every raster. Check that they and the study area overlap.</source>
      <translation>Ninguna celda tiene valor en todos los rásteres. Compruebe que estos y el área de estudio se superponen.</translation>
    </message>
    <message>
      <source>To compare the niches of separate regions, use nichetune:compareniches.</source>
      <translation>Para comparar los nichos de regiones separadas, use nichetune:compareniches.</translation>
    </message>
    <message>
      <source>A temporary raster has no name of its own, so it is stored as {names}. Models find predictors by name: first save it to a file named for what it holds.</source>
      <translation>Un ráster temporal no tiene nombre propio, así que se guarda como {names}. Los modelos buscan los predictores por su nombre: guárdelo antes en un archivo cuyo nombre diga lo que contiene.</translation>
    </message>
    <message>
      <source>The bootstrap</source>
      <translation>El bootstrap</translation>
    </message>
    <message>
      <source>Over 5% of the replicates could not be fitted ({why}), so the rest would understate the uncertainty. Select a simpler candidate.</source>
      <translation>Más del 5% de las réplicas no se pudieron ajustar ({why}), así que las demás subestimarían la incertidumbre. Seleccione un candidato más simple.</translation>
    </message>
    <message>
      <source>Replicates of {name}: {count:,}.</source>
      <translation>Réplicas de {name}: {count:,}.</translation>
    </message>
    <message>
      <source>Replicates left out because their fit failed: {count}.</source>
      <translation>Réplicas excluidas porque su ajuste falló: {count}.</translation>
    </message>
    <message>
      <source>A 95% interval needs at least {least} replicates. With fewer, its limits are just the lowest and the highest. Raise ITERATIONS.</source>
      <translation>Un intervalo del 95% necesita al menos {least} réplicas. Con menos, sus límites son solo el mínimo y el máximo. Aumente ITERATIONS.</translation>
    </message>
    <message>
      <source>The bootstrap needs at least {count} iterations.</source>
      <translation>El bootstrap necesita al menos {count} iteraciones.</translation>
    </message>
    <message>
      <source>replicates of this model</source>
      <translation>réplicas de este modelo</translation>
    </message>
    <message>
      <source>Comparing criteria</source>
      <translation>La comparación de criterios</translation>
    </message>
    <message>
      <source>The landscape is a random sample of {count:,} of the {valid:,} valid cells, drawn by area with seed {seed}.</source>
      <translation>El paisaje es una muestra aleatoria de {count:,} de las {valid:,} celdas válidas, extraída por área con la semilla {seed}.</translation>
    </message>
    <message>
      <source>The landscape is all {count:,} valid cells.</source>
      <translation>El paisaje es la totalidad de las {count:,} celdas válidas.</translation>
    </message>
    <message>
      <source>The narrowest truth fills only about {count:.0f} of the sampled cells, too few to stand for its range. Raise N_CELLS, or give a smaller STUDY_AREA.</source>
      <translation>El modelo verdadero más restringido ocupa solo cerca de {count:.0f} de las celdas muestreadas, muy pocas para representar su distribución. Aumente N_CELLS o indique un STUDY_AREA menor.</translation>
    </message>
    <message>
      <source>The experiment needs at least {least} valid cells, and the rasters have {count}. Use a wider study area or finer rasters.</source>
      <translation>El experimento necesita al menos {least} celdas válidas, y los rásteres tienen {count}. Use un área de estudio más amplia o rásteres más finos.</translation>
    </message>
    <message>
      <source>There is no second niche. Give SECOND_OCCURRENCES or SECOND_SPECIES or, for two ranges in one table, SECOND_STUDY_AREA or SECOND_PREDICTORS.</source>
      <translation>No hay un segundo nicho. Indique SECOND_OCCURRENCES o SECOND_SPECIES o, para dos distribuciones en una misma tabla, SECOND_STUDY_AREA o SECOND_PREDICTORS.</translation>
    </message>
    <message>
      <source>First niche</source>
      <translation>Primer nicho</translation>
    </message>
    <message>
      <source>Second niche</source>
      <translation>Segundo nicho</translation>
    </message>
    <message>
      <source>Second niche (“training” means the first rasters)</source>
      <translation>Segundo nicho (“entrenamiento” se refiere a los primeros rásteres)</translation>
    </message>
    <message>
      <source>{count} records of the second niche lie outside the first one's study area. Give a SECOND_STUDY_AREA: its own or, to leave them out, the same one.</source>
      <translation>{count} registros del segundo nicho quedan fuera del área de estudio del primero. Indique un SECOND_STUDY_AREA: la suya propia o, para excluirlos, la misma.</translation>
    </message>
    <message>
      <source>1 record of the second niche lies outside the first one's study area. Give a SECOND_STUDY_AREA: its own or, to leave the record out, the same one.</source>
      <translation>1 registro del segundo nicho queda fuera del área de estudio del primero. Indique un SECOND_STUDY_AREA: la suya propia o, para excluirlo, la misma.</translation>
    </message>
    <message>
      <source>Some rows of the table are in both niches. Give SPECIES and another SECOND_SPECIES, or a STUDY_AREA and a SECOND_STUDY_AREA that do not overlap.</source>
      <translation>Algunas filas de la tabla están en ambos nichos. Indique SPECIES y otra SECOND_SPECIES, o un STUDY_AREA y un SECOND_STUDY_AREA que no se superpongan.</translation>
    </message>
    <message>
      <source>Only one region has a CRS, so the two count as equal in area.</source>
      <translation>Solo una región tiene SRC, así que se considera que ambas tienen igual área.</translation>
    </message>
    <message>
      <source>Left out, since classes have no place on principal components: {names}.</source>
      <translation>Se excluyen, pues las clases no tienen cabida en los componentes principales: {names}.</translation>
    </message>
    <message>
      <source>This model is already fitted. Call tune to fit another.</source>
      <translation>Este modelo ya está ajustado. Llame a tune para ajustar otro.</translation>
    </message>
    <message>
      <source>The model needs these columns: {names}.</source>
      <translation>El modelo necesita estas columnas: {names}.</translation>
    </message>
    <message>
      <source>By their values, the columns or bands given as {expected} hold {found}. Put them in the order {names}, or match them by name with a data frame or nichetune:predict.</source>
      <translation>Por sus valores, las columnas o bandas indicadas como {expected} contienen {found}. Póngalas en el orden {names}, o emparéjelas por nombre con un data frame o con nichetune:predict.</translation>
    </message>
    <message>
      <source>Some rows lack a predictor's value. Drop them first.</source>
      <translation>A algunas filas les falta el valor de un predictor. Descártelas primero.</translation>
    </message>
    <message>
      <source>THRESHOLD is a cloglog value. Give one above 0 and at most 1.</source>
      <translation>THRESHOLD es un valor cloglog. Dé uno mayor que 0 y como máximo 1.</translation>
    </message>
    <message>
      <source>ROC_OMISSION is in percent. Give one from 0 to {most:g}.</source>
      <translation>ROC_OMISSION es un porcentaje. Indique uno de 0 a {most:g}.</translation>
    </message>
    <message>
      <source>Note: {note}.</source>
      <translation>Nota: {note}.</translation>
    </message>
    <message>
      <source>SIZE must be from {low} to {high}.</source>
      <translation>SIZE debe estar entre {low} y {high}.</translation>
    </message>
    <message>
      <source>{folder} already holds {names}, which are not example data. Choose another folder.</source>
      <translation>{folder} ya contiene {names}, que no son datos de ejemplo. Elija otra carpeta.</translation>
    </message>
    <message>
      <source>Some text is garbled, though no coordinate or species.</source>
      <translation>Parte del texto es ilegible, aunque ninguna coordenada ni especie.</translation>
    </message>
    <message>
      <source>Records: {tally}.</source>
      <translation>Registros: {tally}.</translation>
    </message>
    <message>
      <source>The jackknife is left out. {why}</source>
      <translation>Se omite el jackknife. {why}</translation>
    </message>
    <message>
      <source>Permutation importance in {name}: {shares}.</source>
      <translation>Importancia por permutación en {name}: {shares}.</translation>
    </message>
    <message>
      <source>bytes in {file}</source>
      <translation>bytes en {file}</translation>
    </message>
    <message>
      <source>Cannot read {path}: {reason}. Check the name.</source>
      <translation>No se puede leer {path}: {reason}. Compruebe el nombre.</translation>
    </message>
    <message>
      <source>Imported {species}: {count} coefficients, and the predictors {names}.</source>
      <translation>Se importó {species}: {count} coeficientes y los predictores {names}.</translation>
    </message>
    <message>
      <source>Imported {species}: 1 coefficient, and the predictors {names}.</source>
      <translation>Se importó {species}: 1 coeficiente y los predictores {names}.</translation>
    </message>
    <message>
      <source>Categorical: {names}. Maxent does not list every training class, so maps may report as new a class that only has no coefficient.</source>
      <translation>Categóricos: {names}. Maxent no enumera todas las clases de entrenamiento, así que los mapas pueden señalar como nueva una clase que simplemente no tiene coeficiente.</translation>
    </message>
    <message>
      <source>The Java program needs the classes of “{name}” as numbers: {codes}.</source>
      <translation>El programa Java necesita las clases de “{name}” como números: {codes}.</translation>
    </message>
    <message>
      <source>Exported {name}. Project it with clamping on.</source>
      <translation>Se exportó {name}. Proyéctelo con el clamping activado.</translation>
    </message>
    <message>
      <source>Left out, since their fits failed: {names}.</source>
      <translation>Excluidos porque su ajuste falló: {names}.</translation>
    </message>
    <message>
      <source>Tune a smaller grid.</source>
      <translation>Calibre con una malla más pequeña.</translation>
    </message>
    <message>
      <source>Without PREDICTORS, the background points stand for the cells.</source>
      <translation>Sin PREDICTORS, los puntos de fondo representan a las celdas.</translation>
    </message>
    <message>
      <source>“{name}” has negative values, so it is no suitability map. Give rasters with values from 0 up, and mark missing cells as NoData.</source>
      <translation>“{name}” tiene valores negativos, así que no es un mapa de idoneidad. Indique rásteres con valores de 0 en adelante y marque las celdas sin datos como NoData.</translation>
    </message>
    <message>
      <source>Surfaces: {count}. Cells: {cells}.</source>
      <translation>Superficies: {count}. Celdas: {cells}.</translation>
    </message>
    <message>
      <source>No D, I or breadth, for being 0 everywhere: {names}.</source>
      <translation>Sin D, I ni amplitud, por valer 0 en todas partes: {names}.</translation>
    </message>
    <message>
      <source>There is only one surface, so it has a breadth but no overlap.</source>
      <translation>Solo hay una superficie, así que tiene amplitud pero no superposición.</translation>
    </message>
    <message>
      <source>RR is estimated from a fixed random sample of {count} cells.</source>
      <translation>RR se estima con una muestra aleatoria fija de {count} celdas.</translation>
    </message>
    <message>
      <source>Conditions are novel (MESS below 0) in {count:,} of {total:,} cells.</source>
      <translation>Las condiciones son novedosas (MESS menor que 0) en {count:,} de {total:,} celdas.</translation>
    </message>
    <message>
      <source>Conditions are novel (MESS below 0) in {count:,} of 1 cell.</source>
      <translation>Las condiciones son novedosas (MESS menor que 0) en {count:,} de 1 celda.</translation>
    </message>
    <message>
      <source>Another {count:,} cells have new combinations of familiar values (ExDet above 1).</source>
      <translation>Otras {count:,} celdas tienen combinaciones nuevas de valores conocidos (ExDet mayor que 1).</translation>
    </message>
    <message>
      <source>Another cell has a new combination of familiar values (ExDet above 1).</source>
      <translation>Otra celda tiene una combinación nueva de valores conocidos (ExDet mayor que 1).</translation>
    </message>
    <message>
      <source>A null test</source>
      <translation>Una prueba de modelos nulos</translation>
    </message>
    <message>
      <source>The model has no folds, so only its training metrics are tested.</source>
      <translation>El modelo no tiene pliegues, así que solo se prueban sus métricas de entrenamiento.</translation>
    </message>
    <message>
      <source>{name} against {count} null models; no p-value can be below {least:.2g}.</source>
      <translation>{name} frente a {count} modelos nulos; ningún valor p puede ser menor que {least:.2g}.</translation>
    </message>
    <message>
      <source>{metric}: {observed:.3f}, null mean {null_mean:.3f}, p = {p_value:.3g}.</source>
      <translation>{metric}: {observed:.3f}, media nula {null_mean:.3f}, p = {p_value:.3g}.</translation>
    </message>
    <message>
      <source>There are no folds to make. Choose a partition.</source>
      <translation>No hay pliegues que crear. Elija una partición.</translation>
    </message>
    <message>
      <source>Buffered leave-one-out needs a distance. Set FOLD_BUFFER in metres, or use nichetune:partitionjackknife.</source>
      <translation>Dejar uno fuera con buffer necesita una distancia. Establezca FOLD_BUFFER en metros o use nichetune:partitionjackknife.</translation>
    </message>
    <message>
      <source>No map is asked for. Name OUTPUT.</source>
      <translation>No se pidió ningún mapa. Indique OUTPUT.</translation>
    </message>
    <message>
      <source>UNCERTAINTY is the members' spread. Give “ensemble” as CANDIDATE.</source>
      <translation>UNCERTAINTY es la dispersión de los miembros. Indique “ensemble” como CANDIDATE.</translation>
    </message>
    <message>
      <source>UNCERTAINTY is the spread of the candidates about their mean, or of the selected one's replicates. Choose a mean in AVERAGE, or run nichetune:bootstrap.</source>
      <translation>UNCERTAINTY es la dispersión de los candidatos en torno a su media, o la de las réplicas del seleccionado. Elija una media en AVERAGE o ejecute nichetune:bootstrap.</translation>
    </message>
    <message>
      <source>Candidates in the mean: {count}.</source>
      <translation>Candidatos en la media: {count}.</translation>
    </message>
    <message>
      <source>STUDY_AREA and STATIC_PREDICTORS need rasters. Give PREDICTORS, or omit them.</source>
      <translation>STUDY_AREA y STATIC_PREDICTORS necesitan rásteres. Indique PREDICTORS u omítalos.</translation>
    </message>
    <message>
      <source>{count:,} of the {total:,} points lack a predictor's value, and are left empty.</source>
      <translation>A {count:,} de los {total:,} puntos les falta el valor de un predictor, y se dejan vacíos.</translation>
    </message>
    <message>
      <source>1 of the {total:,} points lacks a predictor's value, and is left empty.</source>
      <translation>A 1 de los {total:,} puntos le falta el valor de un predictor, y se deja vacío.</translation>
    </message>
    <message>
      <source>The only point lacks a predictor's value, and is left empty.</source>
      <translation>Al único punto le falta el valor de un predictor, y se deja vacío.</translation>
    </message>
    <message>
      <source>Points: {tally}.</source>
      <translation>Puntos: {tally}.</translation>
    </message>
    <message>
      <source>Lost: {lost}. Kept: {kept}. Gained: {gained}.</source>
      <translation>Perdido: {lost}. Conservado: {kept}. Ganado: {gained}.</translation>
    </message>
    <message>
      <source>Conditions are novel in {share:.1f}% of the two ranges.</source>
      <translation>Las condiciones son novedosas en el {share:.1f}% de las dos distribuciones.</translation>
    </message>
    <message>
      <source>To see how much of this change is extrapolation, give NOVELTY.</source>
      <translation>Para ver qué parte de este cambio es extrapolación, indique NOVELTY.</translation>
    </message>
    <message>
      <source>Left out for having a value in one map only: {left_out}, with {left_out_in_range} in that map's range.</source>
      <translation>Excluido por tener valor en un solo mapa: {left_out}, con {left_out_in_range} dentro de la distribución de ese mapa.</translation>
    </message>
    <message>
      <source>{path} is not a MESS map of the model that made the range. Make one with nichetune:novelty.</source>
      <translation>{path} no es un mapa MESS del modelo que generó la distribución. Cree uno con nichetune:novelty.</translation>
    </message>
    <message>
      <source>The maps differ in their model, candidate, scale or threshold, so some of the change comes from that, and not from the environment.</source>
      <translation>Los mapas difieren en su modelo, candidato, escala o umbral, así que parte del cambio se debe a eso y no al ambiente.</translation>
    </message>
    <message>
      <source>Give either INPUT or INPUT_FOLDER.</source>
      <translation>Indique INPUT o INPUT_FOLDER, pero no ambos.</translation>
    </message>
    <message>
      <source>MODEL and SPECIES are for one map. Leave them out for a folder.</source>
      <translation>MODEL y SPECIES son para un solo mapa. Omítalos con una carpeta.</translation>
    </message>
    <message>
      <source>ZONE_FIELD needs ZONES. Give those, or leave it out.</source>
      <translation>ZONE_FIELD necesita ZONES. Indíquelas u omítalo.</translation>
    </message>
    <message>
      <source>OCCURRENCES are used only with OCCUPIED_PATCHES. Set that too.</source>
      <translation>OCCURRENCES solo se usa con OCCUPIED_PATCHES. Active también esa opción.</translation>
    </message>
    <message>
      <source>Areas cannot be measured on a map without a CRS. Give it its CRS.</source>
      <translation>No se pueden medir áreas en un mapa sin SRC. Asígnele su SRC.</translation>
    </message>
    <message>
      <source>Each projection is counted on the cells of today's map of its species.</source>
      <translation>Cada proyección se cuenta en las celdas del mapa actual de su especie.</translation>
    </message>
    <message>
      <source>Absent from every cell: {species}.</source>
      <translation>Ausentes de todas las celdas: {species}.</translation>
    </message>
    <message>
      <source>No convex hull, as the range spans half the globe: {names}.</source>
      <translation>Sin envolvente convexa, pues la distribución abarca medio globo: {names}.</translation>
    </message>
    <message>
      <source>These species have no {file}: {species}. Run nichetune:tunespecies with the rasters for it, or set PROJECTION to one that they have ({others}).</source>
      <translation>Estas especies no tienen {file}: {species}. Ejecute nichetune:tunespecies con los rásteres correspondientes, o establezca PROJECTION en una que sí tengan ({others}).</translation>
    </message>
    <message>
      <source>Species that {index} lists as skipped or failed have no map.</source>
      <translation>Las especies que {index} da como omitidas o fallidas no tienen mapa.</translation>
    </message>
    <message>
      <source>The run in {folder} has not finished, so species would be missing. Run nichetune:tunespecies again to finish it, or give the maps instead of the folder.</source>
      <translation>La ejecución de {folder} no ha terminado, así que faltarían especies. Ejecute de nuevo nichetune:tunespecies para terminarla, o indique los mapas en lugar de la carpeta.</translation>
    </message>
    <message>
      <source>The run in {folder} has not finished, so only {count:,} species are counted. Run nichetune:tunespecies again to finish it.</source>
      <translation>La ejecución en {folder} no ha terminado, así que solo se cuentan {count:,} especies. Ejecute nichetune:tunespecies de nuevo para terminarla.</translation>
    </message>
    <message>
      <source>The run in {folder} has not finished, so only 1 species is counted. Run nichetune:tunespecies again to finish it.</source>
      <translation>La ejecución en {folder} no ha terminado, así que solo se cuenta 1 especie. Ejecute nichetune:tunespecies de nuevo para terminarla.</translation>
    </message>
    <message>
      <source>{first} and {second} both hold {species}. Move one of them out.</source>
      <translation>Tanto {first} como {second} contienen {species}. Mueva uno de los dos a otro lugar.</translation>
    </message>
    <message>
      <source>{folder} holds no finished species. Give the OUTPUT_FOLDER of nichetune:tunespecies.</source>
      <translation>{folder} no contiene ninguna especie terminada. Indique la OUTPUT_FOLDER de nichetune:tunespecies.</translation>
    </message>
    <message>
      <source>Maps summed: {count:,}.</source>
      <translation>Mapas sumados: {count:,}.</translation>
    </message>
    <message>
      <source>Species in the sum: {names}.</source>
      <translation>Especies en la suma: {names}.</translation>
    </message>
    <message>
      <source>Counted more than once: {species}.</source>
      <translation>Contadas más de una vez: {species}.</translation>
    </message>
    <message>
      <source>BIAS and TARGET_GROUP both weight the background. Give one.</source>
      <translation>Tanto BIAS como TARGET_GROUP ponderan el fondo. Indique solo uno.</translation>
    </message>
    <message>
      <source>SMOOTHING needs records to smooth. Give a TARGET_GROUP.</source>
      <translation>SMOOTHING necesita registros que suavizar. Indique un TARGET_GROUP.</translation>
    </message>
    <message>
      <source>Target group: {tally}.</source>
      <translation>Grupo objetivo: {tally}.</translation>
    </message>
    <message>
      <source>{count} of them are taken at random (N_BACKGROUND).</source>
      <translation>Se toman {count} de ellos al azar (N_BACKGROUND).</translation>
    </message>
    <message>
      <source>1 of them is taken at random (N_BACKGROUND).</source>
      <translation>Se toma 1 de ellos al azar (N_BACKGROUND).</translation>
    </message>
    <message>
      <source>STUDY_AREA was drawn around records, so the maps' outline would give away what this model hides. Give a wider region, or none.</source>
      <translation>STUDY_AREA se trazó alrededor de registros, así que el contorno de los mapas revelaría lo que este modelo oculta. Indique una región más amplia, o ninguna.</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Actualidad</translation>
    </message>
    <message>
      <source>{path} holds the results of nichetune:tunespecies. Choose another OUTPUT_FOLDER.</source>
      <translation>{path} contiene los resultados de nichetune:tunespecies. Elija otra OUTPUT_FOLDER.</translation>
    </message>
    <message>
      <source>Scenarios kept from an earlier run: {count}.</source>
      <translation>Escenarios conservados de una ejecución anterior: {count}.</translation>
    </message>
    <message>
      <source>Before sharing {path}, delete these, which were made without hiding the records: {names}.</source>
      <translation>Antes de compartir {path}, elimine estos, que se crearon sin ocultar los registros: {names}.</translation>
    </message>
    <message>
      <source>Earlier scenarios are set aside in {path}.</source>
      <translation>Los escenarios anteriores se apartan en {path}.</translation>
    </message>
    <message>
      <source>No cell outside today's range is within {distance:,.0f} metres of it, so limited dispersal equals none.</source>
      <translation>Ninguna celda fuera de la distribución actual está a {distance:,.0f} metros o menos de ella, así que la dispersión limitada equivale a la nula.</translation>
    </message>
    <message>
      <source>No cell outside today's range is within 1 metre of it, so limited dispersal equals none.</source>
      <translation>Ninguna celda fuera de la distribución actual está a 1 metro o menos de ella, así que la dispersión limitada equivale a la nula.</translation>
    </message>
    <message>
      <source>“{name}” comes from today only in {names}. The other scenarios supply their own.</source>
      <translation>“{name}” se toma de la actualidad solo en {names}. Los demás escenarios aportan el suyo.</translation>
    </message>
    <message>
      <source>{scenario}: these bands are not used, while {carried} come from today: {names}. If they are the same predictors, say so in PREDICTOR_NAMES.</source>
      <translation>{scenario}: estas bandas no se usan, mientras que de la actualidad se toma {carried}: {names}. Si son los mismos predictores, indíquelo en PREDICTOR_NAMES.</translation>
    </message>
    <message>
      <source>These climate predictors keep today's values, since they are in STATIC_PREDICTORS: {names}.</source>
      <translation>Estos predictores climáticos conservan sus valores actuales, pues están en STATIC_PREDICTORS: {names}.</translation>
    </message>
    <message>
      <source>These scenarios are copies of one file: {names}.</source>
      <translation>Estos escenarios son copias de un mismo archivo: {names}.</translation>
    </message>
    <message>
      <source>Give today's rasters in PREDICTORS.</source>
      <translation>Indique los rásteres actuales en PREDICTORS.</translation>
    </message>
    <message>
      <source>FIGURES are those of the report. Name REPORT too.</source>
      <translation>Las FIGURES son las del informe. Indique también REPORT.</translation>
    </message>
    <message>
      <source>The run in {folder} has not finished. Species so far: {count:,}.</source>
      <translation>La ejecución de {folder} no ha terminado. Especies hasta ahora: {count:,}.</translation>
    </message>
    <message>
      <source>MAX_CORRELATION must be above 0 and at most 1, and MAX_VIF must be above 1.</source>
      <translation>MAX_CORRELATION debe ser mayor que 0 y como máximo 1, y MAX_VIF debe ser mayor que 1.</translation>
    </message>
    <message>
      <source>An imported model has one candidate and no scores, so there is nothing to select. Use it as it is, or give a model from nichetune:tune.</source>
      <translation>Un modelo importado tiene un solo candidato y ninguna puntuación, así que no hay nada que seleccionar. Úselo tal como está o indique un modelo de nichetune:tune.</translation>
    </message>
    <message>
      <source>Selected until now: {name}.</source>
      <translation>Seleccionado hasta ahora: {name}.</translation>
    </message>
    <message>
      <source>Its bootstrap replicates are dropped. Run nichetune:bootstrap on the new model.</source>
      <translation>Sus réplicas bootstrap se descartan. Ejecute nichetune:bootstrap con el nuevo modelo.</translation>
    </message>
    <message>
      <source>The nested validation was of the earlier rule, and is dropped.</source>
      <translation>La validación anidada era de la regla anterior, y se descarta.</translation>
    </message>
    <message>
      <source>OUTPUT needs predictor rasters. Leave it out, or give PREDICTORS.</source>
      <translation>OUTPUT necesita rásteres de predictores. Omítalo o indique PREDICTORS.</translation>
    </message>
    <message>
      <source>There is nothing to choose: give at least two predictors, not all named in KEEP.</source>
      <translation>No hay nada que elegir: indique al menos dos predictores, sin que todos figuren en KEEP.</translation>
    </message>
    <message>
      <source>Predictors are compared with {name}.</source>
      <translation>Los predictores se comparan con {name}.</translation>
    </message>
    <message>
      <source>Selected {count} of {total} predictors: {names}. Their validation AUC is {auc:.3f}, against {whole:.3f} with all, and {best:.3f} (standard error {error:.3f}) at best.</source>
      <translation>Predictores seleccionados, {count} de {total}: {names}. El AUC de validación es {auc:.3f}, frente a {whole:.3f} con todos y {best:.3f} (error estándar {error:.3f}) en el mejor caso.</translation>
    </message>
    <message>
      <source>Selected 1 of {total} predictors: {names}. Its validation AUC is {auc:.3f}, against {whole:.3f} with all, and {best:.3f} (standard error {error:.3f}) at best.</source>
      <translation>Se seleccionó 1 de {total} predictores: {names}. Su AUC de validación es {auc:.3f}, frente a {whole:.3f} con todos y {best:.3f} (error estándar {error:.3f}) en el mejor caso.</translation>
    </message>
    <message>
      <source>These folds made the choice, so its score is optimistic. NESTED gives a fair one.</source>
      <translation>La elección se hizo con estos pliegues, así que su puntuación es optimista. NESTED da una justa.</translation>
    </message>
    <message>
      <source>The number of records must be at least 1.</source>
      <translation>El número de registros debe ser al menos 1.</translation>
    </message>
    <message>
      <source>Draw fewer.</source>
      <translation>Extraiga menos.</translation>
    </message>
    <message>
      <source>Give the suitability in one way: as a raster (INPUT and any BAND), or as a model with its rasters (MODEL and PREDICTORS).</source>
      <translation>Indique la idoneidad de una sola forma: como ráster (INPUT y, si procede, BAND) o como modelo con sus rásteres (MODEL y PREDICTORS).</translation>
    </message>
    <message>
      <source>Drew {count} records in {cells} cells.</source>
      <translation>Se extrajeron {count} registros en {cells} celdas.</translation>
    </message>
    <message>
      <source>Drew {count} records in 1 cell.</source>
      <translation>Se extrajeron {count} registros en 1 celda.</translation>
    </message>
    <message>
      <source>Drew 1 record in 1 cell.</source>
      <translation>Se extrajo 1 registro en 1 celda.</translation>
    </message>
    <message>
      <source>{species} (simulated)</source>
      <translation>{species} (simulada)</translation>
    </message>
    <message>
      <source>Simulated</source>
      <translation>Simulada</translation>
    </message>
    <message>
      <source>The scheduler has no workers. The run waits for some.</source>
      <translation>El planificador no tiene nodos de trabajo. La ejecución espera a que haya alguno.</translation>
    </message>
    <message>
      <source>Workers at {address}: {count}.</source>
      <translation>Nodos de trabajo en {address}: {count}.</translation>
    </message>
    <message>
      <source>Each worker that took this species died. Give the workers more memory.</source>
      <translation>Todos los nodos de trabajo que tomaron esta especie se cayeron. Asígneles más memoria.</translation>
    </message>
    <message>
      <source>The cluster at {address} cannot run NicheTune ({reason}). The scheduler and the workers need the same versions of NicheTune, Python and Dask as here.</source>
      <translation>El clúster de {address} no puede ejecutar NicheTune ({reason}). El planificador y los nodos de trabajo necesitan las mismas versiones de NicheTune, Python y Dask que este equipo.</translation>
    </message>
    <message>
      <source>Lost the Dask scheduler at {address}. Finished species are kept: check that it is running, and run again to go on.</source>
      <translation>Se perdió la conexión con el planificador de Dask en {address}. Las especies terminadas se conservan: compruebe que está en marcha y vuelva a ejecutar para continuar.</translation>
    </message>
    <message>
      <source>Running on a Dask cluster</source>
      <translation>La ejecución en un clúster de Dask</translation>
    </message>
    <message>
      <source>Cannot reach a Dask scheduler at {address} ({reason}). Check that “dask scheduler” is running and that the address is like tcp://host:8786, or leave SCHEDULER empty to run on this computer. A tls:// address needs Dask's TLS settings.</source>
      <translation>No se puede conectar con un planificador de Dask en {address} ({reason}). Compruebe que “dask scheduler” está en marcha y que la dirección tiene la forma tcp://host:8786, o deje SCHEDULER vacío para ejecutar en este equipo. Una dirección tls:// necesita la configuración TLS de Dask.</translation>
    </message>
    <message>
      <source>A worker has NicheTune {theirs}, and this is {ours}. Install the same on both.</source>
      <translation>Un nodo de trabajo tiene NicheTune {theirs}, y esta es la versión {ours}. Instale la misma en ambos.</translation>
    </message>
    <message>
      <source>A worker cannot see {path}. Put OUTPUT_FOLDER on storage that the workers share, under the same path.</source>
      <translation>Un nodo de trabajo no puede ver {path}. Ponga OUTPUT_FOLDER en un almacenamiento que compartan los nodos, con la misma ruta.</translation>
    </message>
    <message>
      <source>Put the rasters on storage that the workers share, under the same paths.</source>
      <translation>Ponga los rásteres en un almacenamiento que compartan los nodos de trabajo, con las mismas rutas.</translation>
    </message>
    <message>
      <source>A worker reads other values from the rasters than this computer did.</source>
      <translation>Un nodo de trabajo lee de los rásteres valores distintos de los que leyó este equipo.</translation>
    </message>
    <message>
      <source>{path} is not NicheTune's. Move it, or choose another folder.</source>
      <translation>{path} no es de NicheTune. Muévalo o elija otra carpeta.</translation>
    </message>
    <message>
      <source>Cannot write in {path} ({reason}). Check that it is a writable folder with room, and close any of its files that QGIS or another program has open.</source>
      <translation>No se puede escribir en {path} ({reason}). Compruebe que es una carpeta que admite escritura y tiene espacio, y cierre los archivos de ella que QGIS u otro programa tenga abiertos.</translation>
    </message>
    <message>
      <source>Joint Maxent cannot be fitted to absences. Leave it out, or omit USE_ABSENCES.</source>
      <translation>Maxent conjunto no se puede ajustar con ausencias. Exclúyalo u omita USE_ABSENCES.</translation>
    </message>
    <message>
      <source>Joint Maxent needs folds that all species share, so it cannot use jackknife folds. Choose another PARTITION and leave JACKKNIFE_BELOW at 0, or use a METHOD or MEMBERS without joint Maxent.</source>
      <translation>Maxent conjunto necesita pliegues comunes a todas las especies, así que no puede usar pliegues jackknife. Elija otra PARTITION y deje JACKKNIFE_BELOW en 0, o use un METHOD o unos MEMBERS sin Maxent conjunto.</translation>
    </message>
    <message>
      <source>Joint Maxent always adds the records to the background. Leave ADD_SAMPLES on.</source>
      <translation>Maxent conjunto siempre añade los registros al fondo. Deje ADD_SAMPLES activado.</translation>
    </message>
    <message>
      <source>Joint Maxent learns from {records} records of {species} species.</source>
      <translation>Maxent conjunto aprende de {records} registros de {species} especies.</translation>
    </message>
    <message>
      <source>Joint Maxent learns from {records} records of 1 species.</source>
      <translation>Maxent conjunto aprende de {records} registros de 1 especie.</translation>
    </message>
    <message>
      <source>With fewer than {count} records in all, joint Maxent has little to learn from. Maxent alone is likely to do better.</source>
      <translation>Con menos de {count} registros en total, Maxent conjunto tiene poco de lo que aprender. Es probable que Maxent por sí solo rinda mejor.</translation>
    </message>
    <message>
      <source>In the ensemble, joint Maxent learns from the sites of all groups.</source>
      <translation>En el ensamble, Maxent conjunto aprende de los sitios de todos los grupos.</translation>
    </message>
    <message>
      <source>Joint Maxent holds every species' background. Lower N_BACKGROUND.</source>
      <translation>Maxent conjunto contiene el fondo de todas las especies. Reduzca N_BACKGROUND.</translation>
    </message>
    <message>
      <source>The reason is in the run's log, since it may tell of the records.</source>
      <translation>El motivo está en los mensajes de la ejecución, pues podría revelar algo de los registros.</translation>
    </message>
    <message>
      <source>Warnings that only the run's log shows: {count}.</source>
      <translation>Avisos que solo aparecen en los mensajes de la ejecución: {count}.</translation>
    </message>
    <message>
      <source>The scenario “{name}” in PROJECTIONS cannot be used.</source>
      <translation>No se puede usar el escenario “{name}” de PROJECTIONS.</translation>
    </message>
    <message>
      <source>Records in the folds that all species share: {counts}.</source>
      <translation>Registros en los pliegues comunes a todas las especies: {counts}.</translation>
    </message>
    <message>
      <source>Cannot draw the study area.</source>
      <translation>No se puede trazar el área de estudio.</translation>
    </message>
    <message>
      <source>BACKGROUND_DISTANCE needs predictor rasters. Give PREDICTORS, or set it to 0.</source>
      <translation>BACKGROUND_DISTANCE necesita rásteres de predictores. Indique PREDICTORS o establézcalo en 0.</translation>
    </message>
    <message>
      <source>Target group ({group}): {count} points.</source>
      <translation>Grupo objetivo ({group}): {count} puntos.</translation>
    </message>
    <message>
      <source>Target group ({group}): 1 point.</source>
      <translation>Grupo objetivo ({group}): 1 punto.</translation>
    </message>
    <message>
      <source>These records have no species name.</source>
      <translation>Estos registros no tienen nombre de especie.</translation>
    </message>
    <message>
      <source>It is alone in its group, so its background would be its own records. Put it in a larger group.</source>
      <translation>Está sola en su grupo, así que su fondo serían sus propios registros. Inclúyala en un grupo mayor.</translation>
    </message>
    <message>
      <source>Most or all records lie off the valid cells. Check their coordinates.</source>
      <translation>La mayoría de los registros, o todos, caen fuera de las celdas válidas. Compruebe sus coordenadas.</translation>
    </message>
    <message>
      <source>{table} has no species names. Set SPECIES_FIELD to the column that holds them, or use nichetune:tune for one species.</source>
      <translation>{table} no tiene nombres de especies. Establezca SPECIES_FIELD en la columna que los contiene, o use nichetune:tune para una sola especie.</translation>
    </message>
    <message>
      <source>Check SPECIES_FIELD, or split the table.</source>
      <translation>Compruebe SPECIES_FIELD o divida la tabla.</translation>
    </message>
    <message>
      <source>species</source>
      <translation>especies</translation>
    </message>
    <message>
      <source>USE_ABSENCES takes each species' absences. Leave out POOL_BACKGROUND and BACKGROUND_DISTANCE.</source>
      <translation>USE_ABSENCES toma las ausencias de cada especie. Omita POOL_BACKGROUND y BACKGROUND_DISTANCE.</translation>
    </message>
    <message>
      <source>{folder} holds earlier results that show the records. Do not share it until this run has ended without an error.</source>
      <translation>{folder} contiene resultados anteriores que muestran los registros. No la comparta hasta que esta ejecución termine sin errores.</translation>
    </message>
    <message>
      <source>To be redone, since their data, settings or files changed: {names}.</source>
      <translation>Se reharán, porque cambiaron sus datos, su configuración o sus archivos: {names}.</translation>
    </message>
    <message>
      <source>Species already finished: {kept}. To do: {left}.</source>
      <translation>Especies ya terminadas: {kept}. Pendientes: {left}.</translation>
    </message>
    <message>
      <source>Every species is tuned. To choose or pool species, use tune.</source>
      <translation>Se calibran todas las especies. Para elegir o agrupar especies, use tune.</translation>
    </message>
    <message>
      <source>POOL_BACKGROUND makes all records the background. Give it or BACKGROUND, not both.</source>
      <translation>POOL_BACKGROUND usa todos los registros como fondo. Indique eso o BACKGROUND, no ambos.</translation>
    </message>
    <message>
      <source>GROUP_FIELD and KEEP_REPEATS need POOL_BACKGROUND. Set it, or leave them out.</source>
      <translation>GROUP_FIELD y KEEP_REPEATS necesitan POOL_BACKGROUND. Actívelo u omítalos.</translation>
    </message>
    <message>
      <source>BIAS weights background that is drawn. Omit it with BACKGROUND or POOL_BACKGROUND.</source>
      <translation>BIAS pondera el fondo que se sortea. Omítalo con BACKGROUND o POOL_BACKGROUND.</translation>
    </message>
    <message>
      <source>The projections {names} would share a file name. Name them with different Latin letters or digits.</source>
      <translation>Las proyecciones {names} compartirían nombre de archivo. Nómbrelas con letras latinas o dígitos distintos.</translation>
    </message>
    <message>
      <source>{species}: selected {settings}.</source>
      <translation>{species}: se seleccionó {settings}.</translation>
    </message>
    <message>
      <source>{species} was skipped. {reason}</source>
      <translation>Se omitió {species}. {reason}</translation>
    </message>
    <message>
      <source>{species} failed. {reason}</source>
      <translation>Falló {species}. {reason}</translation>
    </message>
    <message>
      <source>Species done: {done}; skipped: {skipped}; failed: {failed}. See {index}.</source>
      <translation>Especies terminadas: {done}; omitidas: {skipped}; fallidas: {failed}. Consulte {index}.</translation>
    </message>
    <message>
      <source>The results in {folder} are still the earlier run's.</source>
      <translation>Los resultados de {folder} siguen siendo los de la ejecución anterior.</translation>
    </message>
    <message>
      <source>No species could be tuned. The first failure, {species}: {reason}</source>
      <translation>No se pudo calibrar ninguna especie. El primer fallo, {species}: {reason}</translation>
    </message>
    <message>
      <source>Renamed to make way, since NicheTune did not write them as they are: {names}.</source>
      <translation>Se renombraron para dejar sitio, porque NicheTune no los escribió tal como están: {names}.</translation>
    </message>
    <message>
      <source>Earlier results that nothing replaced are in {folder}, and return with their records and settings: {names}.</source>
      <translation>Los resultados anteriores que no se reemplazaron están en {folder}, y vuelven cuando vuelven sus registros y su configuración: {names}.</translation>
    </message>
    <message>
      <source>{folder} is not safe to share: these were not replaced, and may show the records: {names}. Move them out or delete them, and run again; finished species are kept.</source>
      <translation>No es seguro compartir {folder}: estos no se reemplazaron y pueden mostrar los registros: {names}. Muévalos a otro lugar o elimínelos, y ejecute de nuevo; las especies terminadas se conservan.</translation>
    </message>
    <message>
      <source>no delta_aicc: it is not in the grid</source>
      <translation>sin delta_aicc: no está en la malla</translation>
    </message>
    <message>
      <source>Selected candidate: {notes}.</source>
      <translation>Candidato seleccionado: {notes}.</translation>
    </message>
    <message>
      <source>Default candidate: {notes}.</source>
      <translation>Candidato predeterminado: {notes}.</translation>
    </message>
    <message>
      <source>GROUP_FIELD must give each species one group, but {species} has {count} in the column {column} ({groups}). Correct its rows.</source>
      <translation>GROUP_FIELD debe dar a cada especie un solo grupo, pero {species} tiene {count} en la columna {column} ({groups}). Corrija sus filas.</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>vacía</translation>
    </message>
    <message>
      <source>Give the predictors in one way: as rasters (PREDICTORS), or as fields of the points (PREDICTOR_FIELDS, with BACKGROUND).</source>
      <translation>Indique los predictores de una sola forma: como rásteres (PREDICTORS) o como campos de los puntos (PREDICTOR_FIELDS, con BACKGROUND).</translation>
    </message>
    <message>
      <source>STUDY_AREA and BIAS need predictor rasters. Give PREDICTORS, or omit them.</source>
      <translation>STUDY_AREA y BIAS necesitan rásteres de predictores. Indique PREDICTORS u omítalos.</translation>
    </message>
    <message>
      <source>STUDY_AREA needs rasters. Give PREDICTORS, or leave it out.</source>
      <translation>STUDY_AREA necesita rásteres. Indique PREDICTORS u omítalo.</translation>
    </message>
    <message>
      <source>The model's own study area is used. Give STUDY_AREA for another.</source>
      <translation>Se usa el área de estudio del propio modelo. Indique STUDY_AREA para usar otra.</translation>
    </message>
    <message>
      <source>These rasters do not cover the model's region, so its study area is not used and they count whole. Give STUDY_AREA to limit them.</source>
      <translation>Estos rásteres no cubren la región del modelo, así que su área de estudio no se usa y cuentan enteros. Indique STUDY_AREA para limitarlos.</translation>
    </message>
    <message>
      <source>Any study area was hidden with the records, so the rasters count whole. If the model had one, give it as STUDY_AREA.</source>
      <translation>El área de estudio, si la había, se ocultó con los registros, así que los rásteres cuentan enteros. Si el modelo tenía una, indíquela como STUDY_AREA.</translation>
    </message>
    <message>
      <source>REGIONS and SHAPE 3 (regions that hold records) go together. Give both or neither.</source>
      <translation>REGIONS y SHAPE 3 (regiones que contienen registros) van juntos. Indique ambos o ninguno.</translation>
    </message>
    <message>
      <source>The area is drawn around {count} species. Set SPECIES for one.</source>
      <translation>El área se traza alrededor de {count} especies. Establezca SPECIES para una sola.</translation>
    </message>
    <message>
      <source>A DISTANCE of 0, or a SNAP_DISTANCE, needs cells. Give PREDICTORS as well.</source>
      <translation>Un DISTANCE de 0, o un SNAP_DISTANCE, necesita celdas. Indique también PREDICTORS.</translation>
    </message>
    <message>
      <source>Least distance within a species: {metres:,.10g} m.</source>
      <translation>Distancia mínima dentro de una especie: {metres:,.10g} m.</translation>
    </message>
    <message>
      <source>Threshold: {value:.6g} ({rule}). In the range: {count:,} of {total:,} cells.</source>
      <translation>Umbral: {value:.6g} ({rule}). Dentro de la distribución: {count:,} de {total:,} celdas.</translation>
    </message>
    <message>
      <source>Threshold: {value:.6g} ({rule}). In the range: {count:,} of 1 cell.</source>
      <translation>Umbral: {value:.6g} ({rule}). En la distribución: {count:,} de 1 celda.</translation>
    </message>
    <message>
      <source>Area of the range: {area:,.2f} km².</source>
      <translation>Área de distribución: {area:,.2f} km².</translation>
    </message>
    <message>
      <source>Every cell lies on the same side of the threshold.</source>
      <translation>Todas las celdas quedan del mismo lado del umbral.</translation>
    </message>
    <message>
      <source>This METHOD, or one of its MEMBERS, cannot be fitted to absences. Choose another, or omit USE_ABSENCES.</source>
      <translation>Este METHOD, o uno de sus MEMBERS, no se puede ajustar con ausencias. Elija otro u omita USE_ABSENCES.</translation>
    </message>
    <message>
      <source>USE_ABSENCES takes the absences in OCCURRENCES. Leave out BACKGROUND and BIAS.</source>
      <translation>USE_ABSENCES toma las ausencias de OCCURRENCES. Omita BACKGROUND y BIAS.</translation>
    </message>
    <message>
      <source>Use fewer folds, predictors or candidates, or omit NESTED.</source>
      <translation>Use menos pliegues, predictores o candidatos, u omita NESTED.</translation>
    </message>
    <message>
      <source>A map needs the predictor rasters that the model was tuned on.</source>
      <translation>Un mapa necesita los rásteres de predictores con los que se calibró el modelo.</translation>
    </message>
  </context>
</TS>
