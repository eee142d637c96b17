<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt" sourcelanguage="en">
  <extra-note>Model-translated; not checked by a native speaker.</extra-note>
  <context>
    <name>NicheTune</name>
    <message>
      <source>From a download to a tuned map</source>
      <translation>Do download ao mapa calibrado</translation>
    </message>
    <message>
      <source>Imports a GBIF download, draws a study area around the records, aligns the predictors to it, and tunes a model.
Use it for a first model of a species, straight from downloaded files.</source>
      <translation>Importa um download do GBIF, traça uma área de estudo em torno dos registros, alinha os preditores a ela e calibra um modelo.
Use para um primeiro modelo de uma espécie, diretamente dos arquivos obtidos.</translation>
    </message>
    <message>
      <source>Compare block and checkerboard folds</source>
      <translation>Comparar dobras em blocos e em xadrez</translation>
    </message>
    <message>
      <source>Tunes the same species with block folds and with checkerboard folds.
Use it to see how much of a model's skill survives transfer: blocks test on new conditions, and a checkerboard on familiar ones.</source>
      <translation>Calibra a mesma espécie com dobras em blocos e com dobras em xadrez.
Use para ver quanto do desempenho de um modelo resiste à transferência: os blocos testam em condições novas, e o xadrez em condições conhecidas.</translation>
    </message>
    <message>
      <source>Range change under a future scenario</source>
      <translation>Mudança de distribuição em um cenário futuro</translation>
    </message>
    <message>
      <source>Tunes a model, projects it to a scenario, maps where conditions are novel, and compares the range now with the range then.
Use it for a climate change study. Distrust changes where the novelty map is negative. Categorical predictors are taken to stay as they are. The study area limits the tuning, and the whole of the rasters is projected.</source>
      <translation>Calibra um modelo, projeta-o para um cenário, mapeia onde as condições são novas e compara a distribuição atual com a futura.
Use em estudos de mudanças climáticas. Desconfie das mudanças onde o mapa de novidade é negativo. Assume-se que os preditores categóricos não mudam. A área de estudo limita a calibração, e projetam-se os rasters inteiros.</translation>
    </message>
    <message>
      <source>Future predictor rasters</source>
      <translation>Rasters de preditores futuros</translation>
    </message>
    <message>
      <source>The same predictors under the scenario. They are matched by name.</source>
      <translation>Os mesmos preditores no cenário. São associados pelo nome.</translation>
    </message>
    <message>
      <source>Predictors that do not change</source>
      <translation>Preditores que não mudam</translation>
    </message>
    <message>
      <source>Continuous predictors, such as elevation, that serve both now and in the future.</source>
      <translation>Preditores contínuos, como a altitude, que servem tanto para o presente como para o futuro.</translation>
    </message>
    <message>
      <source>Area to project</source>
      <translation>Área a projetar</translation>
    </message>
    <message>
      <source>By default the whole of today's rasters, not the model's study area.</source>
      <translation>Por padrão, os rasters atuais inteiros, e não a área de estudo do modelo.</translation>
    </message>
    <message>
      <source>Occurrences</source>
      <translation>Ocorrências</translation>
    </message>
    <message>
      <source>Block folds</source>
      <translation>Dobras em blocos</translation>
    </message>
    <message>
      <source>Checkerboard folds</source>
      <translation>Dobras em xadrez</translation>
    </message>
    <message>
      <source>Range change</source>
      <translation>Mudança de distribuição</translation>
    </message>
    <message>
      <source>Novelty (MESS)</source>
      <translation>Novidade (MESS)</translation>
    </message>
    <message>
      <source>Future suitability</source>
      <translation>Adequabilidade futura</translation>
    </message>
    <message>
      <source>Suitability</source>
      <translation>Adequabilidade</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Resultados</translation>
    </message>
    <message>
      <source>Results with block folds</source>
      <translation>Resultados com dobras em blocos</translation>
    </message>
    <message>
      <source>Results with checkerboard folds</source>
      <translation>Resultados com dobras em xadrez</translation>
    </message>
    <message>
      <source>Areas of range change</source>
      <translation>Áreas da mudança de distribuição</translation>
    </message>
    <message>
      <source>Model file</source>
      <translation>Arquivo do modelo</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Relatório</translation>
    </message>
    <message>
      <source>{name} is missing, or its value cannot be used.</source>
      <translation>Falta {name}, ou o seu valor não pode ser usado.</translation>
    </message>
    <message>
      <source>Chains</source>
      <translation>Fluxos de trabalho</translation>
    </message>
    <message>
      <source>workflow,model,chain</source>
      <translation>fluxo de trabalho,modelo,cadeia</translation>
    </message>
    <message>
      <source>To change it, open {path} in the modeler.</source>
      <translation>Para alterá-lo, abra {path} no modelador.</translation>
    </message>
    <message>
      <source>NicheTune candidates</source>
      <translation>Candidatos do NicheTune</translation>
    </message>
    <message>
      <source>Select this candidate</source>
      <translation>Selecionar este candidato</translation>
    </message>
    <message>
      <source>Save its map…</source>
      <translation>Gravar o seu mapa…</translation>
    </message>
    <message>
      <source>Saves a new model file beside this one, which later steps use.</source>
      <translation>Grava ao lado deste um novo arquivo de modelo, que as etapas seguintes usam.</translation>
    </message>
    <message>
      <source>Predictors</source>
      <translation>Preditores</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Métrica</translation>
    </message>
    <message>
      <source>Choose a model file, or tune a model.</source>
      <translation>Escolha um arquivo de modelo ou calibre um modelo.</translation>
    </message>
    <message>
      <source>For a map, tick the model's predictors.</source>
      <translation>Para ver um mapa, marque os preditores do modelo.</translation>
    </message>
    <message>
      <source>{name} (preview)</source>
      <translation>{name} (pré-visualização)</translation>
    </message>
    <message>
      <source>{star} is selected, {square} the default.</source>
      <translation>{star} é o selecionado; {square}, o padrão.</translation>
    </message>
    <message>
      <source>A pixel shows one cell in {step} × {step}.</source>
      <translation>Um pixel mostra uma célula em cada {step} × {step}.</translation>
    </message>
    <message>
      <source>New model file</source>
      <translation>Novo arquivo do modelo</translation>
    </message>
    <message>
      <source>Saved as {name}, which dialogs now offer.</source>
      <translation>Gravado como {name}, que os diálogos passam a oferecer.</translation>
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
      <translation>O modelo está pronto.</translation>
    </message>
    <message>
      <source>Suitability from 0 to 1. Grey is the selected candidate.</source>
      <translation>Adequabilidade de 0 a 1. Em cinza, o candidato selecionado.</translation>
    </message>
    <message>
      <source>Tick the predictors</source>
      <translation>Marque os preditores</translation>
    </message>
    <message>
      <source>Candidate</source>
      <translation>Candidato</translation>
    </message>
    <message>
      <source>{error} The log of messages has the details.</source>
      <translation>{error} Os detalhes estão no log de mensagens.</translation>
    </message>
    <message>
      <source>Bootstrap a model</source>
      <translation>Aplicar bootstrap a um modelo</translation>
    </message>
    <message>
      <source>uncertainty,replicates,confidence interval,standard deviation,resample</source>
      <translation>incerteza,réplicas,intervalo de confiança,desvio padrão,reamostragem</translation>
    </message>
    <message>
      <source>Refits the selected settings to records drawn with replacement, and saves the replicates in a new model file.
Use it to learn how much a result owes to the sample. With that file, predictions get a standard deviation and a 95% interval, response curves get bands, and areas get intervals. The model's own map stays the same.
The intervals leave out biased sampling, missing predictors and the choice of settings, so the truth lies outside them more often than one time in twenty.</source>
      <translation>Reajusta a configuração selecionada a registros sorteados com reposição e grava as réplicas em um novo arquivo de modelo.
Use para saber quanto um resultado depende da amostra. Com esse arquivo, as predições ganham um desvio padrão e um intervalo de 95%; as curvas de resposta, faixas; e as áreas, intervalos. O mapa do próprio modelo não muda.
Os intervalos não consideram o viés amostral, os preditores omitidos nem a escolha da configuração, por isso o valor verdadeiro fica fora deles mais de uma vez em vinte.</translation>
    </message>
    <message>
      <source>Number of replicates</source>
      <translation>Número de réplicas</translation>
    </message>
    <message>
      <source>More give steadier limits, and each adds the time of one map to an interval.</source>
      <translation>Com mais, os limites ficam mais estáveis, e cada uma acrescenta a um intervalo o tempo de um mapa.</translation>
    </message>
    <message>
      <source>The same model, with the replicates.</source>
      <translation>O mesmo modelo, com as réplicas.</translation>
    </message>
    <message>
      <source>Compare two niches</source>
      <translation>Comparar dois nichos</translation>
    </message>
    <message>
      <source>ecospat,overlap,invasive,niche shift,identity,equivalency,similarity,pca</source>
      <translation>ecospat,sobreposição,invasora,mudança de nicho,identidade,equivalência,similaridade,pca</translation>
    </message>
    <message>
      <source>Compares two species, or a native and an invaded range, in environmental space: overlap (D and I), expansion, stability and unfilling.
Use it when you have records and at least two continuous predictors. It needs no model, and the regions may lie far apart. Give the native range first, and each range a study area that holds the conditions it could have reached.
A small p in the identity test means that the niches differ. A small p in the similarity test means that they are more alike than by chance. Both can be true.</source>
      <translation>Compara duas espécies, ou uma distribuição nativa e uma invadida, no espaço ambiental: sobreposição (D e I), expansão, estabilidade e não preenchimento.
Use quando tiver registros e pelo menos dois preditores contínuos. Dispensa o modelo, e as regiões podem ser muito distantes. Forneça primeiro a distribuição nativa e, para cada distribuição, uma área de estudo que contenha as condições que ela poderia ter alcançado.
Um valor p pequeno no teste de identidade significa que os nichos diferem. No teste de similaridade, significa que são mais parecidos do que o esperado ao acaso. As duas coisas podem ser verdadeiras.</translation>
    </message>
    <message>
      <source>Second occurrences</source>
      <translation>Segundas ocorrências</translation>
    </message>
    <message>
      <source>The other species or the invaded range. By default, in the first table.</source>
      <translation>A outra espécie ou a distribuição invadida. Por padrão, na primeira tabela.</translation>
    </message>
    <message>
      <source>Second species</source>
      <translation>Segunda espécie</translation>
    </message>
    <message>
      <source>Its name. If both niches are in the first table, by default the same.</source>
      <translation>O seu nome. Se os dois nichos estão na primeira tabela, por padrão o mesmo.</translation>
    </message>
    <message>
      <source>Second predictor rasters</source>
      <translation>Segundos rasters de preditores</translation>
    </message>
    <message>
      <source>The same predictors in the same units, on any grid; they are matched by name or bioclim number. By default, the first rasters.</source>
      <translation>Os mesmos preditores nas mesmas unidades, em qualquer grade; são associados pelo nome ou pelo número bioclimático. Por padrão, os primeiros rasters.</translation>
    </message>
    <message>
      <source>Second study area</source>
      <translation>Segunda área de estudo</translation>
    </message>
    <message>
      <source>By default, the first study area on the first rasters, or all of the second.</source>
      <translation>Por padrão, a primeira área de estudo nos primeiros rasters, ou os segundos inteiros.</translation>
    </message>
    <message>
      <source>Allow for the available conditions</source>
      <translation>Levar em conta as condições disponíveis</translation>
    </message>
    <message>
      <source>D, I and the identity test compare preferences: the density of records divided by that of the background. Without it, they compare the conditions that are occupied, which differ wherever the regions do.</source>
      <translation>D, I e o teste de identidade comparam preferências: a densidade dos registros dividida pela do fundo. Sem esta opção, comparam as condições ocupadas, que diferem sempre que as regiões diferem.</translation>
    </message>
    <message>
      <source>Iterations of each test</source>
      <translation>Iterações de cada teste</translation>
    </message>
    <message>
      <source>With 999, the smallest possible p-value is 0.001.</source>
      <translation>Com 999, o menor valor p possível é 0.001.</translation>
    </message>
    <message>
      <source>Which predictor is which</source>
      <translation>Correspondência dos preditores</translation>
    </message>
    <message>
      <source>Pairs of a first and a second raster's name, for those that do not match by themselves: temperature=tas, rain=invaded.tif:2 (its second band).</source>
      <translation>Pares de nomes de um primeiro e de um segundo raster, para os que não se associam sozinhos: temperature=tas, rain=invaded.tif:2 (a sua segunda banda).</translation>
    </message>
    <message>
      <source>Accept values that look like other units</source>
      <translation>Aceitar valores que pareçam estar em outras unidades</translation>
    </message>
    <message>
      <source>Go on when the second rasters seem to be in other units than the first.</source>
      <translation>Continuar quando os segundos rasters parecerem estar em unidades diferentes das dos primeiros.</translation>
    </message>
    <message>
      <source>Niche comparison</source>
      <translation>Comparação de nichos</translation>
    </message>
    <message>
      <source>A row for each test and measure, with its alternative and p-value.</source>
      <translation>Uma linha por teste e medida, com a sua hipótese alternativa e o seu valor p.</translation>
    </message>
    <message>
      <source>A page with the niche plot, the null distributions and a methods paragraph.</source>
      <translation>Uma página com o gráfico dos nichos, as distribuições nulas e um parágrafo de métodos.</translation>
    </message>
    <message>
      <source>Expansion</source>
      <translation>Expansão</translation>
    </message>
    <message>
      <source>Stability</source>
      <translation>Estabilidade</translation>
    </message>
    <message>
      <source>Unfilling</source>
      <translation>Não preenchimento</translation>
    </message>
    <message>
      <source>Evaluate with independent records</source>
      <translation>Avaliar com registros independentes</translation>
    </message>
    <message>
      <source>validation,test,auc,boyce,tss,omission,binomial,partial roc,absences</source>
      <translation>validação,teste,auc,boyce,tss,omissão,binomial,roc parcial,ausências</translation>
    </message>
    <message>
      <source>Scores a model on records that played no part in fitting or selecting it.
Use it when you have a second survey, or records from another region or time. Presences give AUC, the Boyce index, omission rates with a binomial test, and a partial ROC. Absences add the true skill statistic and the correlation.
Without predictor rasters, the values come from the points' own fields. Sites where a training record lies are left out, since they would inflate the scores.</source>
      <translation>Avalia um modelo com registros que não participaram do seu ajuste nem da sua seleção.
Use quando tiver um segundo levantamento, ou registros de outra região ou época. As presenças dão a AUC, o índice de Boyce, taxas de omissão com teste binomial e uma ROC parcial. As ausências acrescentam a TSS (true skill statistic) e a correlação.
Sem rasters de preditores, os valores vêm dos campos dos próprios pontos. Os locais onde há um registro de treino são excluídos, pois inflacionariam as métricas.</translation>
    </message>
    <message>
      <source>The independent records, as a point layer or table. Rows that its presence field marks as absent count as absences.</source>
      <translation>Os registros independentes, como camada de pontos ou tabela. As linhas que o seu campo de presença marca como ausentes contam como ausências.</translation>
    </message>
    <message>
      <source>Absences</source>
      <translation>Ausências</translation>
    </message>
    <message>
      <source>Surveyed places where the species was not found.</source>
      <translation>Locais amostrados onde a espécie não foi encontrada.</translation>
    </message>
    <message>
      <source>Evaluation</source>
      <translation>Avaliação</translation>
    </message>
    <message>
      <source>One row of metrics.</source>
      <translation>Uma linha de métricas.</translation>
    </message>
    <message>
      <source>Predictions at the sites</source>
      <translation>Predições nos locais</translation>
    </message>
    <message>
      <source>The sites that were used, with what was observed and the prediction.</source>
      <translation>Os locais que foram usados, com o que foi observado e a predição.</translation>
    </message>
    <message>
      <source>Test sites</source>
      <translation>Locais de teste</translation>
    </message>
    <message>
      <source>Keep sites where a training record lies</source>
      <translation>Manter os locais onde há um registro de treino</translation>
    </message>
    <message>
      <source>For a later survey of the same places. Otherwise these are not independent.</source>
      <translation>Para um levantamento posterior dos mesmos locais. De outro modo, eles não são independentes.</translation>
    </message>
    <message>
      <source>Further threshold (suitability, 0 to 1)</source>
      <translation>Limiar adicional (adequabilidade, de 0 a 1)</translation>
    </message>
    <message>
      <source>Tested beside the minimum and the tenth percentile of the training records.</source>
      <translation>Testado junto com o mínimo e o percentil 10 dos registros de treino.</translation>
    </message>
    <message>
      <source>Omission that the partial ROC tolerates (%)</source>
      <translation>Omissão tolerada pela ROC parcial (%)</translation>
    </message>
    <message>
      <source>The share of records that may be in error, called E by Peterson and others.</source>
      <translation>A proporção de registros que podem estar errados, chamada E por Peterson e colaboradores.</translation>
    </message>
    <message>
      <source>Predictor importance and response curves</source>
      <translation>Importância dos preditores e curvas de resposta</translation>
    </message>
    <message>
      <source>permutation,jackknife,variable contribution,partial dependence,gain,clamping</source>
      <translation>permutação,jackknife,contribuição das variáveis,dependência parcial,ganho,clamping</translation>
    </message>
    <message>
      <source>Measures how much a model relies on each predictor, and draws how suitability responds to it.
Use it to see whether the model makes ecological sense, and how it would extrapolate before you project it. It needs only the model file.
Permutation importance is the drop in training AUC when a predictor is shuffled. Correlated predictors share theirs by chance, so also compare the refits with each predictor alone and left out.</source>
      <translation>Mede quanto um modelo depende de cada preditor e desenha como a adequabilidade responde a ele.
Use para ver se o modelo faz sentido ecológico, e como extrapolaria, antes de projetá-lo. Basta o arquivo do modelo.
A importância por permutação é a queda da AUC de treino quando um preditor é permutado. Preditores correlacionados dividem-na ao acaso, por isso compare também os reajustes com cada preditor isolado e excluído.</translation>
    </message>
    <message>
      <source>Refit with each predictor alone and left out</source>
      <translation>Reajustar com cada preditor isolado e excluído</translation>
    </message>
    <message>
      <source>Maxent's jackknife of predictors. It takes two fits a predictor.</source>
      <translation>O jackknife de preditores do Maxent. Exige dois ajustes por preditor.</translation>
    </message>
    <message>
      <source>Cross-validate the refits</source>
      <translation>Fazer a validação cruzada dos reajustes</translation>
    </message>
    <message>
      <source>Also score each refit on the model's folds, which takes a fit a fold.</source>
      <translation>Avaliar também cada reajuste nas dobras do modelo, o que exige um ajuste por dobra.</translation>
    </message>
    <message>
      <source>Importance</source>
      <translation>Importância</translation>
    </message>
    <message>
      <source>A row a predictor, the most important first.</source>
      <translation>Uma linha por preditor, começando pelo mais importante.</translation>
    </message>
    <message>
      <source>Response curves</source>
      <translation>Curvas de resposta</translation>
    </message>
    <message>
      <source>The points of every curve, clamped and not, to plot in your own way.</source>
      <translation>Os pontos de cada curva, com e sem clamping, para fazer os seus próprios gráficos.</translation>
    </message>
    <message>
      <source>A page with the figures of importance and the response curves.</source>
      <translation>Uma página com as figuras de importância e as curvas de resposta.</translation>
    </message>
    <message>
      <source>Measure niche overlap</source>
      <translation>Medir a sobreposição de nicho</translation>
    </message>
    <message>
      <source>schoener,warren,levins,breadth,similarity,relative rank,enmtools,compare</source>
      <translation>schoener,warren,levins,amplitude,similaridade,posto relativo,enmtools,comparar</translation>
    </message>
    <message>
      <source>Measures how alike suitability surfaces are: Schoener's D, Warren's I and the agreement of ranks (RR) for every pair, and Levins' breadth of each.
Use it with suitability rasters to compare species or times, or with a model file and its predictors to see how much the choice of settings changes the map.
All run from 0 to 1. D, I and breadth depend on the scale: candidates are compared on raw output, and rasters as they are.</source>
      <translation>Mede a semelhança entre superfícies de adequabilidade: o D de Schoener, o I de Warren e a concordância de postos (RR) de cada par, e a amplitude de Levins de cada uma.
Use com rasters de adequabilidade para comparar espécies ou épocas, ou com um arquivo de modelo e os seus preditores para ver quanto a escolha da configuração altera o mapa.
Todos variam de 0 a 1. D, I e a amplitude dependem da escala: os candidatos são comparados na saída bruta, e os rasters tal como estão.</translation>
    </message>
    <message>
      <source>Suitability rasters</source>
      <translation>Rasters de adequabilidade</translation>
    </message>
    <message>
      <source>Maps on one grid and one scale. Every band is a surface.</source>
      <translation>Mapas na mesma grade e na mesma escala. Cada banda é uma superfície.</translation>
    </message>
    <message>
      <source>Or a model file</source>
      <translation>Ou um arquivo de modelo</translation>
    </message>
    <message>
      <source>Its candidates are compared, on the predictors or else on its background.</source>
      <translation>Os seus candidatos são comparados nos preditores ou, na falta deles, no seu fundo.</translation>
    </message>
    <message>
      <source>Compute RR</source>
      <translation>Calcular RR</translation>
    </message>
    <message>
      <source>With many surfaces, the agreement of ranks takes most of the time.</source>
      <translation>Com muitas superfícies, a concordância de postos ocupa a maior parte do tempo.</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>Sobreposição</translation>
    </message>
    <message>
      <source>A row for each pair, with D, I and RR.</source>
      <translation>Uma linha por par, com D, I e RR.</translation>
    </message>
    <message>
      <source>Breadth</source>
      <translation>Amplitude</translation>
    </message>
    <message>
      <source>A row a surface, with Levins' breadth.</source>
      <translation>Uma linha por superfície, com a amplitude de Levins.</translation>
    </message>
    <message>
      <source>Give either suitability rasters (INPUTS), or a MODEL and its PREDICTORS.</source>
      <translation>Forneça rasters de adequabilidade (INPUTS), ou então um MODEL e os seus PREDICTORS.</translation>
    </message>
    <message>
      <source>Niche overlap</source>
      <translation>Sobreposição de nicho</translation>
    </message>
    <message>
      <source>Niche breadth</source>
      <translation>Amplitude de nicho</translation>
    </message>
    <message>
      <source>Test against null models</source>
      <translation>Testar contra modelos nulos</translation>
    </message>
    <message>
      <source>enmnulls,significance,p-value,effect size,randomisation,chance</source>
      <translation>enmnulls,significância,valor-p,tamanho do efeito,aleatorização,acaso</translation>
    </message>
    <message>
      <source>Tests whether a model does better than models fitted to random points.
Use it before you call an AUC or omission rate good: what chance gives depends on the predictors, the folds and the number of records. Each null model has the same settings and folds, and is scored on the real withheld records, as in ENMeval.
Report p_value, and z as the effect size. A candidate that was selected for its validation scores has a head start that the test does not allow for.</source>
      <translation>Testa se um modelo tem melhor desempenho do que modelos ajustados a pontos aleatórios.
Use antes de considerar boa uma AUC ou taxa de omissão: o que o acaso produz depende dos preditores, das dobras e do número de registros. Cada modelo nulo tem a mesma configuração e as mesmas dobras, e é avaliado nos registros reais reservados, como no ENMeval.
Relate p_value, e z como tamanho do efeito. Um candidato selecionado pelas suas métricas de validação parte com uma vantagem que o teste não considera.</translation>
    </message>
    <message>
      <source>Number of null models</source>
      <translation>Número de modelos nulos</translation>
    </message>
    <message>
      <source>With 100, the smallest possible p-value is about 0.01; with 1000, 0.001.</source>
      <translation>Com 100, o menor valor-p possível é cerca de 0.01; com 1000, 0.001.</translation>
    </message>
    <message>
      <source>Null test</source>
      <translation>Teste de modelos nulos</translation>
    </message>
    <message>
      <source>A row a metric, with its effect size and p-value.</source>
      <translation>Uma linha por métrica, com o tamanho do efeito e o valor-p.</translation>
    </message>
    <message>
      <source>Null distribution</source>
      <translation>Distribuição nula</translation>
    </message>
    <message>
      <source>A row for each null model, with its metrics.</source>
      <translation>Uma linha por modelo nulo, com as suas métricas.</translation>
    </message>
    <message>
      <source>Histograms</source>
      <translation>Histogramas</translation>
    </message>
    <message>
      <source>Each metric's null distribution, with the real model marked.</source>
      <translation>A distribuição nula de cada métrica, com o modelo real assinalado.</translation>
    </message>
    <message>
      <source>Report on a model</source>
      <translation>Gerar o relatório de um modelo</translation>
    </message>
    <message>
      <source>html,figures,methods,odmap,paper,tuning plot,citations</source>
      <translation>html,figuras,métodos,odmap,artigo,gráfico de calibração,citações</translation>
    </message>
    <message>
      <source>Writes one HTML page on a tuned model: what was selected and why, with figures, cautions and a methods text that covers the whole study.
Use it to judge a run, to send it to a colleague, or to start a paper. The page works offline and prints well, and it ends with the command that repeats the run.
Give the predictor rasters to add maps of the selected and the default settings, and the results of a test, null models or scenarios to add those.</source>
      <translation>Gera uma página HTML sobre um modelo calibrado: o que foi selecionado e por que motivo, com figuras, ressalvas e um texto de métodos que abrange todo o estudo.
Use para julgar uma execução, enviá-la a um colega ou começar um artigo. A página funciona offline, imprime bem e termina com o comando que repete a execução.
Forneça os rasters de preditores para incluir mapas da configuração selecionada e da configuração padrão, e os resultados de um teste, de modelos nulos ou de cenários para incluí-los também.</translation>
    </message>
    <message>
      <source>Results of an independent test</source>
      <translation>Resultados de um teste independente</translation>
    </message>
    <message>
      <source>The metrics that nichetune:evaluate gave for this model.</source>
      <translation>As métricas que nichetune:evaluate deu para este modelo.</translation>
    </message>
    <message>
      <source>Results of a null test</source>
      <translation>Resultados de um teste de modelos nulos</translation>
    </message>
    <message>
      <source>The summary that nichetune:nullmodels gave for this model.</source>
      <translation>O resumo que nichetune:nullmodels deu para este modelo.</translation>
    </message>
    <message>
      <source>Summary of scenarios</source>
      <translation>Resumo dos cenários</translation>
    </message>
    <message>
      <source>The summary of this model's scenarios. It may hold other species too.</source>
      <translation>O resumo dos cenários deste modelo. Pode conter também outras espécies.</translation>
    </message>
    <message>
      <source>Keep the records out of the report</source>
      <translation>Ocultar os registros no relatório</translation>
    </message>
    <message>
      <source>For sensitive species: no record or study area is drawn, and importance, which needs the records, is left out.</source>
      <translation>Para espécies sensíveis: nenhum registro nem área de estudo é desenhado, e a importância, que precisa dos registros, é omitida.</translation>
    </message>
    <message>
      <source>The page, with its figures inside it.</source>
      <translation>A página, com as figuras incorporadas.</translation>
    </message>
    <message>
      <source>ODMAP fields</source>
      <translation>Campos ODMAP</translation>
    </message>
    <message>
      <source>The fields of the ODMAP protocol that the run knows, to upload to its web app.</source>
      <translation>Os campos do protocolo ODMAP que a execução conhece, para carregar na aplicação web do protocolo.</translation>
    </message>
    <message>
      <source>CSV files</source>
      <translation>Arquivos CSV</translation>
    </message>
    <message>
      <source>{name} is needed.</source>
      <translation>É preciso fornecer {name}.</translation>
    </message>
    <message>
      <source>Export a Maxent lambdas file</source>
      <translation>Exportar um arquivo lambdas do Maxent</translation>
    </message>
    <message>
      <source>maxent.jar,java,rmaxent,coefficients,convert,write</source>
      <translation>maxent.jar,java,rmaxent,coeficientes,converter,gravar</translation>
    </message>
    <message>
      <source>Writes a candidate as a lambdas file, which Maxent's Java program can project.
Use it to hand a model to someone who works with that program, or to publish its coefficients. With clamping on, both programs give the same map.
The file holds no records. It cannot give cumulative output.</source>
      <translation>Grava um candidato como arquivo lambdas, que o programa Java do Maxent pode projetar.
Use para entregar um modelo a quem trabalha com esse programa, ou para publicar os seus coeficientes. Com o clamping ativado, os dois programas dão o mesmo mapa.
O arquivo não contém registros. Não permite obter a saída cumulativa.</translation>
    </message>
    <message>
      <source>Lambdas file</source>
      <translation>Arquivo lambdas</translation>
    </message>
    <message>
      <source>The candidate's features and coefficients, as text.</source>
      <translation>As feições e os coeficientes do candidato, como texto.</translation>
    </message>
    <message>
      <source>Import a Maxent lambdas file</source>
      <translation>Importar um arquivo lambdas do Maxent</translation>
    </message>
    <message>
      <source>maxent.jar,java,dismo,coefficients,convert,read</source>
      <translation>maxent.jar,java,dismo,coeficientes,converter,ler</translation>
    </message>
    <message>
      <source>Turns a model made by Maxent's Java program into a model file.
Use it to map a published or earlier model on new rasters, or to test it against independent records. It predicts here as it does there.
A lambdas file holds no training samples, so steps that need them refuse the model: cumulative output, thresholds from training records, null models and importance.</source>
      <translation>Converte um modelo feito no programa Java do Maxent em um arquivo de modelo.
Use para mapear um modelo publicado ou anterior em novos rasters, ou para testá-lo com registros independentes. As predições são as mesmas nos dois programas.
Um arquivo lambdas não contém amostras de treino, por isso as etapas que precisam delas recusam o modelo: saída cumulativa, limiares a partir dos registros de treino, modelos nulos e importância.</translation>
    </message>
    <message>
      <source>The species' .lambdas file, from Maxent's output folder.</source>
      <translation>O arquivo .lambdas da espécie, da pasta de saída do Maxent.</translation>
    </message>
    <message>
      <source>Species</source>
      <translation>Espécie</translation>
    </message>
    <message>
      <source>The name for layers and tables. By default, the file's name.</source>
      <translation>O nome para camadas e tabelas. Por padrão, o nome do arquivo.</translation>
    </message>
    <message>
      <source>The model, for later steps.</source>
      <translation>O modelo, para as etapas seguintes.</translation>
    </message>
    <message>
      <source>Partition into blocks</source>
      <translation>Particionar em blocos</translation>
    </message>
    <message>
      <source>folds,cross-validation,spatial,enmeval,transfer</source>
      <translation>dobras,validação cruzada,espacial,enmeval,transferência</translation>
    </message>
    <message>
      <source>Splits the records into four spatial blocks of equal size, and shows them on the map.
Use it when the model will be transferred to other places or times: each block is predicted from the other three. The log says how much extrapolation that demands.</source>
      <translation>Divide os registros em quatro blocos espaciais de igual tamanho e mostra-os no mapa.
Use quando o modelo for transferido para outros lugares ou épocas: cada bloco é predito a partir dos outros três. O log informa quanta extrapolação isso exige.</translation>
    </message>
    <message>
      <source>Partition into a checkerboard</source>
      <translation>Particionar em xadrez</translation>
    </message>
    <message>
      <source>folds,cross-validation,spatial,enmeval,squares,grid</source>
      <translation>dobras,validação cruzada,espacial,enmeval,quadrados,grade,checkerboard</translation>
    </message>
    <message>
      <source>Lays a checkerboard over the rasters, and shows its folds on the map.
Use it to test a model within the study region, with folds that are apart in space but alike in conditions. One level makes two folds; a coarse square size adds a second level and makes four.</source>
      <translation>Sobrepõe um xadrez aos rasters e mostra as suas dobras no mapa.
Use para testar um modelo dentro da região de estudo, com dobras separadas no espaço, mas de condições parecidas. Um nível dá duas dobras; um tamanho de quadrado grande acrescenta um segundo nível e dá quatro.</translation>
    </message>
    <message>
      <source>Partition into clusters or buffers</source>
      <translation>Particionar em agrupamentos ou buffers</translation>
    </message>
    <message>
      <source>folds,cross-validation,spatial,elapid,k-means,buffer,leave-one-out,autocorrelation</source>
      <translation>dobras,validação cruzada,espacial,elapid,k-means,buffer,leave-one-out,autocorrelação</translation>
    </message>
    <message>
      <source>Makes folds of geographic clusters of records, or leaves out one record at a time with a buffer around it.
Use clusters when records lie in clumps that straight block lines would cut; they need the Python package elapid. Use leave-one-out when records are few and close neighbours would inflate the scores.</source>
      <translation>Forma dobras com agrupamentos geográficos de registros, ou deixa de fora um registro de cada vez, com um buffer em torno dele.
Use agrupamentos quando os registros formam grupos que as linhas retas dos blocos cortariam; eles exigem o pacote Python elapid. Deixe um de fora quando há poucos registros e os vizinhos próximos inflacionariam as métricas.</translation>
    </message>
    <message>
      <source>To tune on these folds, set tune's partition to “From a fold field or fold regions” and give it the occurrences with folds. Clusters also need the preview or the background with folds. Tune reads the buffer from the occurrences.</source>
      <translation>Para calibrar com estas dobras, defina a partição da calibração como “De um campo ou de regiões de dobras” e forneça as ocorrências com dobras. Os agrupamentos exigem também a pré-visualização ou o fundo com dobras. A calibração lê o buffer das ocorrências.</translation>
    </message>
    <message>
      <source>Scheme</source>
      <translation>Tipo de partição</translation>
    </message>
    <message>
      <source>Whether a fold is a cluster of records, or one record with its buffer.</source>
      <translation>Se uma dobra é um agrupamento de registros ou um só registro com o seu buffer.</translation>
    </message>
    <message>
      <source>Geographic clusters</source>
      <translation>Agrupamentos geográficos</translation>
    </message>
    <message>
      <source>Leave one out, with a buffer</source>
      <translation>Deixar um de fora, com buffer</translation>
    </message>
    <message>
      <source>Number of clusters</source>
      <translation>Número de agrupamentos</translation>
    </message>
    <message>
      <source>Each cluster is a fold. They can differ much in size.</source>
      <translation>Cada agrupamento é uma dobra. Os tamanhos podem variar muito.</translation>
    </message>
    <message>
      <source>Buffer around withheld records (metres)</source>
      <translation>Buffer em torno dos registros reservados (metros)</translation>
    </message>
    <message>
      <source>Records and background this close to a withheld record do not train its fold. Leave-one-out needs a buffer; clusters may have one.</source>
      <translation>Registros e fundo até esta distância de um registro reservado não entram no treino da sua dobra. Deixar um de fora exige um buffer; nos agrupamentos, ele é opcional.</translation>
    </message>
    <message>
      <source>Partition by matching distances (kNNDM)</source>
      <translation>Particionar igualando distâncias (kNNDM)</translation>
    </message>
    <message>
      <source>folds,cross-validation,spatial,knndm,cast,nearest neighbour,clustered</source>
      <translation>dobras,validação cruzada,espacial,knndm,cast,vizinho mais próximo,agrupados</translation>
    </message>
    <message>
      <source>Makes folds that lie as far from their training records as the map's cells lie from the records, and shows them on the map.
Use it to estimate how good the map of the study area is. Background goes to the fold of its nearest record. Records that are not clustered get random folds.</source>
      <translation>Forma dobras tão distantes dos seus registros de treino quanto as células do mapa estão dos registros, e mostra-as no mapa.
Use para estimar a qualidade do mapa da área de estudo. O fundo vai para a dobra do registro mais próximo. Registros que não estão agrupados recebem dobras aleatórias.</translation>
    </message>
    <message>
      <source>Partition into environmental clusters</source>
      <translation>Particionar em agrupamentos ambientais</translation>
    </message>
    <message>
      <source>folds,cross-validation,environmental,blockcv,k-means,extrapolation,transfer</source>
      <translation>dobras,validação cruzada,ambiental,blockcv,k-médias,extrapolação,transferência</translation>
    </message>
    <message>
      <source>Makes folds of records with similar values of the continuous predictors, and shows on the map where each fold's conditions are found.
Use it to test how a model does in conditions that it has not seen, as in another climate. The folds can differ much in size.</source>
      <translation>Forma dobras de registros com valores parecidos dos preditores contínuos e mostra no mapa onde ocorrem as condições de cada dobra.
Use para testar como um modelo se sai em condições que não viu, como em outro clima. As dobras podem ter tamanhos muito diferentes.</translation>
    </message>
    <message>
      <source>Partition by jackknife</source>
      <translation>Particionar por jackknife</translation>
    </message>
    <message>
      <source>folds,cross-validation,leave-one-out,enmeval,few records</source>
      <translation>dobras,validação cruzada,leave-one-out,enmeval,poucos registros</translation>
    </message>
    <message>
      <source>Makes each record a fold of its own.
Use it with fewer than about 25 records, when every model must train on nearly all of them.</source>
      <translation>Faz de cada registro uma dobra.
Use com menos de cerca de 25 registros, quando cada modelo precisa ser treinado com quase todos.</translation>
    </message>
    <message>
      <source>Partition at random</source>
      <translation>Particionar ao acaso</translation>
    </message>
    <message>
      <source>folds,cross-validation,k-fold,enmeval</source>
      <translation>dobras,validação cruzada,k-fold,enmeval</translation>
    </message>
    <message>
      <source>Deals the records at random into folds of equal size.
Use it when records are far apart, or to compare with studies that did. Where records are clumped, neighbours fall in different folds and inflate the scores: prefer blocks or a checkerboard.</source>
      <translation>Distribui os registros ao acaso em dobras de igual tamanho.
Use quando os registros estão bem separados, ou para comparar com estudos que fizeram assim. Se os registros estão agrupados, os vizinhos caem em dobras diferentes e inflacionam as métricas: prefira blocos ou xadrez.</translation>
    </message>
    <message>
      <source>Partition into sized blocks</source>
      <translation>Particionar em blocos de tamanho definido</translation>
    </message>
    <message>
      <source>folds,cross-validation,spatial,blockcv,squares,variogram,autocorrelation</source>
      <translation>dobras,validação cruzada,espacial,blockcv,quadrados,variograma,autocorrelação</translation>
    </message>
    <message>
      <source>Lays squares over the study area, deals them to folds with even numbers of records, and shows them on the map.
Use it to keep folds apart by a distance that you choose, or by the distance over which the predictors are autocorrelated.</source>
      <translation>Cobre a área de estudo com quadrados, distribui-os em dobras com números equilibrados de registros e mostra-os no mapa.
Use para separar as dobras pela distância que escolher, ou pela distância em que os preditores são autocorrelacionados.</translation>
    </message>
    <message>
      <source>Map novel conditions (MESS)</source>
      <translation>Mapear condições novas (MESS)</translation>
    </message>
    <message>
      <source>mess,exdet,mop,extrapolation,clamping,similarity,most dissimilar,non-analogue</source>
      <translation>mess,exdet,mop,extrapolação,clamping,similaridade,mais dissimilar,não análogo</translation>
    </message>
    <message>
      <source>Maps where a scenario lies outside the conditions that a model was trained on.
Use it beside any projection to another region or time. MESS (Elith et al. 2010) is negative where a predictor leaves its training range or has a new class, and a prediction there is an extrapolation.
ExDet (Mesgaran et al. 2014) also finds new combinations of familiar values, and MOP (Owens et al. 2013) measures the distance to the most similar training points.
Further maps show which predictor is the most dissimilar, and how much clamping changes the prediction.</source>
      <translation>Mapeia onde um cenário fica fora das condições em que o modelo foi treinado.
Use junto com qualquer projeção para outra região ou época. O MESS (Elith et al. 2010) é negativo onde um preditor sai do seu intervalo de treino ou tem uma classe nova, e ali a predição é uma extrapolação.
O ExDet (Mesgaran et al. 2014) detecta também combinações novas de valores conhecidos, e o MOP (Owens et al. 2013) mede a distância aos pontos de treino mais parecidos.
Outros mapas mostram qual preditor é o mais dissimilar e quanto o clamping altera a predição.</translation>
    </message>
    <message>
      <source>Compare with</source>
      <translation>Comparar com</translation>
    </message>
    <message>
      <source>Records and background together span the ranges that clamping uses. A hidden model from 0.1.0 needs the background, and an imported one the training ranges.</source>
      <translation>Juntos, registros e fundo abrangem os intervalos que o clamping usa. Um modelo oculto da versão 0.1.0 precisa do fundo, e um importado, dos intervalos de treino.</translation>
    </message>
    <message>
      <source>Similarity (MESS)</source>
      <translation>Similaridade (MESS)</translation>
    </message>
    <message>
      <source>Negative where conditions are novel, and up to 100 where they are typical.</source>
      <translation>Negativa onde as condições são novas, e até 100 onde são típicas.</translation>
    </message>
    <message>
      <source>Most dissimilar predictor</source>
      <translation>Preditor mais dissimilar</translation>
    </message>
    <message>
      <source>The number of the predictor with the lowest similarity.</source>
      <translation>O número do preditor com a menor similaridade.</translation>
    </message>
    <message>
      <source>Effect of clamping</source>
      <translation>Efeito do clamping</translation>
    </message>
    <message>
      <source>The absolute difference between suitability with and without clamping.</source>
      <translation>A diferença absoluta entre a adequabilidade com e sem clamping.</translation>
    </message>
    <message>
      <source>Extrapolation (ExDet)</source>
      <translation>Extrapolação (ExDet)</translation>
    </message>
    <message>
      <source>Negative beyond a predictor's range, from 0 to 1 where conditions are familiar, and above 1 for a new combination of familiar values.</source>
      <translation>Negativa fora do intervalo de um preditor, de 0 a 1 onde as condições são conhecidas, e acima de 1 para uma combinação nova de valores conhecidos.</translation>
    </message>
    <message>
      <source>Distance to the training points (MOP)</source>
      <translation>Distância aos pontos de treino (MOP)</translation>
    </message>
    <message>
      <source>The mean distance to the nearest 1% of them, in standard deviations.</source>
      <translation>A distância média ao 1% mais próximo deles, em desvios padrão.</translation>
    </message>
    <message>
      <source>Predictors out of range (MOP)</source>
      <translation>Preditores fora do intervalo (MOP)</translation>
    </message>
    <message>
      <source>The number of predictors that leave their range or have a new class.</source>
      <translation>O número de preditores que saem do seu intervalo ou têm uma classe nova.</translation>
    </message>
    <message>
      <source>Novelty by predictor</source>
      <translation>Novidade por preditor</translation>
    </message>
    <message>
      <source>A row a predictor, with its reference range and the cells beyond it.</source>
      <translation>Uma linha por preditor, com o seu intervalo de referência e as células fora dele.</translation>
    </message>
    <message>
      <source>Valid cells</source>
      <translation>Células válidas</translation>
    </message>
    <message>
      <source>Novel cells</source>
      <translation>Células com condições novas</translation>
    </message>
    <message>
      <source>Cells with new combinations</source>
      <translation>Células com combinações novas</translation>
    </message>
    <message>
      <source>Predict suitability</source>
      <translation>Predizer a adequabilidade</translation>
    </message>
    <message>
      <source>project,future,scenario,climate change,transfer,ensemble,uncertainty</source>
      <translation>projetar,futuro,cenário,mudanças climáticas,transferência,ensemble,incerteza</translation>
    </message>
    <message>
      <source>Applies a saved model to any region or scenario, or to points.
Use it to project a tuned model to a future climate or another region, or to map another candidate or the mean of all, without fitting again.
Predictors are matched by name or bioclim number, and the log shows the pairs. A predictor that seems to be in other units stops the run. Points take their values from the rasters or, without rasters, from their own fields.
For a new region or time, also map novel conditions, which shows where the model is guessing.</source>
      <translation>Aplica um modelo gravado a qualquer região ou cenário, ou a pontos.
Use para projetar um modelo calibrado para um clima futuro ou outra região, ou para mapear outro candidato ou a média de todos, sem ajustar de novo.
Os preditores são associados pelo nome ou pelo número bioclim, e o log mostra os pares. Um preditor que pareça estar em outras unidades interrompe a execução. Os pontos recebem os valores dos rasters ou, sem rasters, dos seus próprios campos.
Para uma nova região ou época, mapeie também as condições novas, que mostram onde o modelo apenas adivinha.</translation>
    </message>
    <message>
      <source>It needs a model file with bootstrap replicates.</source>
      <translation>Exige um arquivo de modelo com réplicas bootstrap.</translation>
    </message>
    <message>
      <source>Points to predict at</source>
      <translation>Pontos para a predição</translation>
    </message>
    <message>
      <source>A point layer or table. Without rasters, its fields hold the predictors.</source>
      <translation>Uma camada de pontos ou tabela. Sem rasters, os seus campos contêm os preditores.</translation>
    </message>
    <message>
      <source>The map. It needs predictor rasters.</source>
      <translation>O mapa. Exige rasters de preditores.</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <translation>Desvio padrão</translation>
    </message>
    <message>
      <source>Of the candidates in a mean, bootstrap replicates, or an ensemble's members.</source>
      <translation>Dos candidatos de uma média, das réplicas bootstrap ou dos membros de um ensemble.</translation>
    </message>
    <message>
      <source>Lower 95% limit</source>
      <translation>Limite inferior de 95%</translation>
    </message>
    <message>
      <source>Upper 95% limit</source>
      <translation>Limite superior de 95%</translation>
    </message>
    <message>
      <source>Points with suitability</source>
      <translation>Pontos com adequabilidade</translation>
    </message>
    <message>
      <source>Every point in its order, with its suitability and any spread or interval.</source>
      <translation>Todos os pontos na sua ordem, com a adequabilidade e, se houver, a dispersão ou o intervalo.</translation>
    </message>
    <message>
      <source>Give PREDICTORS and OUTPUT for a map, or INPUT and OUTPUT_POINTS for points.</source>
      <translation>Forneça PREDICTORS e OUTPUT para um mapa, ou INPUT e OUTPUT_POINTS para pontos.</translation>
    </message>
    <message>
      <source>INPUT is given. Name OUTPUT_POINTS for its predictions.</source>
      <translation>INPUT foi fornecido. Indique OUTPUT_POINTS para as suas predições.</translation>
    </message>
    <message>
      <source>{output} needs {input}. Give that, or leave it out.</source>
      <translation>{output} exige {input}. Forneça essa entrada ou omita a saída.</translation>
    </message>
    <message>
      <source>Measure range change</source>
      <translation>Medir a mudança de distribuição</translation>
    </message>
    <message>
      <source>loss,gain,shift,climate change,future,area,refugia</source>
      <translation>perda,ganho,deslocamento,mudanças climáticas,futuro,área,refúgios</translation>
    </message>
    <message>
      <source>Maps what a range loses, keeps and gains between two binary maps, with areas.
Use it on a present and a future range that share a threshold and a grid.
Only cells with a value in both maps are compared, and the area left out is reported. Gained cells are suitable, but the species may never reach them.</source>
      <translation>Mapeia o que uma distribuição perde, mantém e ganha entre dois mapas binários, com as áreas.
Use com uma distribuição atual e uma futura que tenham o mesmo limiar e a mesma grade.
Só são comparadas as células com valor nos dois mapas, e a área excluída é informada. As células ganhas são adequadas, mas a espécie pode nunca chegar a elas.</translation>
    </message>
    <message>
      <source>Range before</source>
      <translation>Distribuição anterior</translation>
    </message>
    <message>
      <source>A map of 0 and 1, such as today's range.</source>
      <translation>Um mapa de 0 e 1, como a distribuição atual.</translation>
    </message>
    <message>
      <source>Range after</source>
      <translation>Distribuição posterior</translation>
    </message>
    <message>
      <source>A map of 0 and 1 on the same grid.</source>
      <translation>Um mapa de 0 e 1 na mesma grade.</translation>
    </message>
    <message>
      <source>The later time's map of novel conditions. Each change then gets its share.</source>
      <translation>O mapa de condições novas da época posterior. Cada mudança recebe então a sua proporção.</translation>
    </message>
    <message>
      <source>0 is unsuitable in both maps, 1 lost, 2 kept and 3 gained.</source>
      <translation>0 é inadequada nos dois mapas, 1 perdida, 2 mantida e 3 ganha.</translation>
    </message>
    <message>
      <source>Areas</source>
      <translation>Áreas</translation>
    </message>
    <message>
      <source>The cells and the area of each kind of change, and of what was left out.</source>
      <translation>As células e a área de cada tipo de mudança, e do que foi excluído.</translation>
    </message>
    <message>
      <source>Area lost (km²)</source>
      <translation>Área perdida (km²)</translation>
    </message>
    <message>
      <source>Area kept (km²)</source>
      <translation>Área mantida (km²)</translation>
    </message>
    <message>
      <source>Area gained (km²)</source>
      <translation>Área ganha (km²)</translation>
    </message>
    <message>
      <source>Area left out (km²)</source>
      <translation>Área excluída (km²)</translation>
    </message>
    <message>
      <source>Net change (%)</source>
      <translation>Mudança líquida (%)</translation>
    </message>
    <message>
      <source>Novel conditions (%)</source>
      <translation>Condições novas (%)</translation>
    </message>
    <message>
      <source>Measure ranges</source>
      <translation>Medir distribuições</translation>
    </message>
    <message>
      <source>area,iucn,red list,eoo,aoo,protected areas,gap analysis,zonal,patches</source>
      <translation>área,iucn,lista vermelha,eoo,aoo,áreas protegidas,análise de lacunas,zonal,manchas</translation>
    </message>
    <message>
      <source>Measures the area of ranges, their IUCN extent of occurrence and area of occupancy, and their share inside zones such as protected areas.
Use it on one map, or on the folder from tuning many species. The result is one table, with a row a species.
A modelled range includes suitable ground that the species never reached. To leave some of that out, keep only the patches that hold records.</source>
      <translation>Mede a área das distribuições, a sua extensão de ocorrência e área de ocupação segundo a UICN, e a sua proporção dentro de zonas como as áreas protegidas.
Use com um mapa, ou com a pasta resultante da calibração de várias espécies. O resultado é uma tabela, com uma linha por espécie.
Uma distribuição modelada inclui terreno adequado que a espécie nunca alcançou. Para excluir parte dele, mantenha só as manchas que contêm registros.</translation>
    </message>
    <message>
      <source>Range or suitability map</source>
      <translation>Mapa de distribuição ou de adequabilidade</translation>
    </message>
    <message>
      <source>A map of 0 and 1, or of suitability. Every band is a species.</source>
      <translation>Um mapa de 0 e 1, ou de adequabilidade. Cada banda é uma espécie.</translation>
    </message>
    <message>
      <source>The model that made the map. It gives the threshold and the records.</source>
      <translation>O modelo que gerou o mapa. Ele fornece o limiar e os registros.</translation>
    </message>
    <message>
      <source>How a suitability map becomes a range. A rule takes each species' own model.</source>
      <translation>Como um mapa de adequabilidade se torna uma distribuição. Uma regra usa o modelo de cada espécie.</translation>
    </message>
    <message>
      <source>Zones</source>
      <translation>Zonas</translation>
    </message>
    <message>
      <source>Protected areas or other polygons, in any CRS. Overlaps count once.</source>
      <translation>Áreas protegidas ou outros polígonos, em qualquer SRC. As sobreposições contam uma vez.</translation>
    </message>
    <message>
      <source>Zone name field</source>
      <translation>Campo do nome da zona</translation>
    </message>
    <message>
      <source>Each value of this field also gets its own area and share.</source>
      <translation>Cada valor deste campo recebe também a sua própria área e proporção.</translation>
    </message>
    <message>
      <source>Keep only the patches that hold records</source>
      <translation>Manter só as manchas que contêm registros</translation>
    </message>
    <message>
      <source>A patch is a group of cells that touch by a side or a corner.</source>
      <translation>Uma mancha é um grupo de células que se tocam por um lado ou por um canto.</translation>
    </message>
    <message>
      <source>Projection</source>
      <translation>Projeção</translation>
    </message>
    <message>
      <source>One of the folder's projections, to measure in place of today's maps.</source>
      <translation>Uma das projeções da pasta, a medir em vez dos mapas atuais.</translation>
    </message>
    <message>
      <source>The records that decide which patches are kept. By default, the model's.</source>
      <translation>Os registros que decidem quais manchas são mantidas. Por padrão, os do modelo.</translation>
    </message>
    <message>
      <source>The species' name in the occurrences, if it differs from the map's.</source>
      <translation>O nome da espécie nas ocorrências, se for diferente do nome no mapa.</translation>
    </message>
    <message>
      <source>Range statistics</source>
      <translation>Estatísticas da distribuição</translation>
    </message>
    <message>
      <source>A row a species, with areas in km² and shares in percent.</source>
      <translation>Uma linha por espécie, com áreas em km² e proporções em porcentagem.</translation>
    </message>
    <message>
      <source>Map species richness</source>
      <translation>Mapear a riqueza de espécies</translation>
    </message>
    <message>
      <source>stacked,ssdm,diversity,rarity,endemism,hotspot,atlas</source>
      <translation>empilhado,ssdm,diversidade,raridade,endemismo,hotspot,atlas</translation>
    </message>
    <message>
      <source>Sums many species' maps into richness and range-weighted rarity.
Use it on the folder from tuning many species, or on any maps that share a grid and a scale. Outside its own map, a species counts as absent.
Summed suitability is an index of richness. Summed ranges count species, and tend to count too many.</source>
      <translation>Soma os mapas de muitas espécies para obter a riqueza e a raridade ponderada pela distribuição.
Use com a pasta da calibração de várias espécies, ou com quaisquer mapas na mesma grade e escala. Fora do seu próprio mapa, uma espécie conta como ausente.
A soma das adequabilidades é um índice de riqueza. A soma das distribuições conta espécies, e tende a contar em excesso.</translation>
    </message>
    <message>
      <source>Species maps</source>
      <translation>Mapas das espécies</translation>
    </message>
    <message>
      <source>Suitability or binary maps on one grid. Every band is a species.</source>
      <translation>Mapas de adequabilidade ou binários na mesma grade. Cada banda é uma espécie.</translation>
    </message>
    <message>
      <source>The name of one of the folder's projections, to sum in place of today's maps.</source>
      <translation>O nome de uma das projeções da pasta, a somar em vez dos mapas atuais.</translation>
    </message>
    <message>
      <source>What to sum</source>
      <translation>O que somar</translation>
    </message>
    <message>
      <source>The maps' values, or ranges. A rule takes each species' own model.</source>
      <translation>Os valores dos mapas, ou as distribuições. Uma regra usa o modelo de cada espécie.</translation>
    </message>
    <message>
      <source>The maps as they are</source>
      <translation>Os mapas tal como estão</translation>
    </message>
    <message>
      <source>Ranges: {rule}</source>
      <translation>Distribuições: {rule}</translation>
    </message>
    <message>
      <source>Lowest validation AUC</source>
      <translation>AUC de validação mínima</translation>
    </message>
    <message>
      <source>Leaves out species whose model scores lower, or was not cross-validated.</source>
      <translation>Exclui as espécies cujo modelo tem valor menor ou não passou por validação cruzada.</translation>
    </message>
    <message>
      <source>Richness</source>
      <translation>Riqueza</translation>
    </message>
    <message>
      <source>The sum of the maps.</source>
      <translation>A soma dos mapas.</translation>
    </message>
    <message>
      <source>Range-weighted rarity</source>
      <translation>Raridade ponderada pela distribuição</translation>
    </message>
    <message>
      <source>The share of each species' range that lies in the cell, summed over species.</source>
      <translation>A fração da distribuição de cada espécie que fica na célula, somada para todas as espécies.</translation>
    </message>
    <message>
      <source>Maps summed</source>
      <translation>Mapas somados</translation>
    </message>
    <message>
      <source>A row a map, with its threshold, size and AUC, and whether it was summed.</source>
      <translation>Uma linha por mapa, com o seu limiar, tamanho e AUC, e se foi somado.</translation>
    </message>
    <message>
      <source>Number of maps</source>
      <translation>Número de mapas</translation>
    </message>
    <message>
      <source>Number of maps left out</source>
      <translation>Número de mapas excluídos</translation>
    </message>
    <message>
      <source>PROJECTION needs INPUT_FOLDER. Give that, or leave it out.</source>
      <translation>PROJECTION exige INPUT_FOLDER. Forneça a pasta ou omita a projeção.</translation>
    </message>
    <message>
      <source>Species richness</source>
      <translation>Riqueza de espécies</translation>
    </message>
    <message>
      <source>Project to many scenarios</source>
      <translation>Projetar para vários cenários</translation>
    </message>
    <message>
      <source>climate change,future,past,gcm,ssp,cmip6,worldclim,chelsa,dispersal,consensus</source>
      <translation>mudanças climáticas,futuro,passado,gcm,ssp,cmip6,worldclim,chelsa,dispersão,consenso</translation>
    </message>
    <message>
      <source>Projects a model, or a folder of species, to any number of futures or pasts, and measures what each range loses, keeps and gains.
Use it for a climate change study. Climate model, pathway and period are read from WorldClim's and CHELSA's file names. Scenarios are put on today's grid, and terrain, soil and classes carry over from today.
Every change stands beside its share of novel conditions, where the model is guessing. For each pathway and period, maps show where the climate models agree.
Run it again on the same folder to go on after a cancel, or to add scenarios.</source>
      <translation>Projeta um modelo, ou uma pasta de espécies, para qualquer número de futuros ou passados, e mede o que cada distribuição perde, mantém e ganha.
Use em estudos de mudanças climáticas. O modelo climático, a trajetória e o período são lidos dos nomes de arquivo do WorldClim e do CHELSA. Os cenários são postos na grade atual, e o relevo, o solo e as classes são reaproveitados do presente.
Cada mudança aparece ao lado da sua proporção de condições novas, onde o modelo apenas supõe. Para cada trajetória e período, os mapas mostram onde os modelos climáticos concordam.
Execute de novo na mesma pasta para continuar após um cancelamento ou para adicionar cenários.</translation>
    </message>
    <message>
      <source>Today's predictor rasters</source>
      <translation>Rasters de preditores atuais</translation>
    </message>
    <message>
      <source>The model to project. Leave it empty for a folder of species.</source>
      <translation>O modelo a projetar. Deixe vazio para uma pasta de espécies.</translation>
    </message>
    <message>
      <source>Table of scenarios</source>
      <translation>Tabela de cenários</translation>
    </message>
    <message>
      <source>Columns file, gcm, ssp and period, for files whose names do not give them.</source>
      <translation>Colunas file, gcm, ssp e period, para os arquivos cujos nomes não os indicam.</translation>
    </message>
    <message>
      <source>Output folder</source>
      <translation>Pasta de saída</translation>
    </message>
    <message>
      <source>Gets every map, in a folder a species. Name it again to resume a run.</source>
      <translation>Recebe todos os mapas, em uma pasta por espécie. Indique-a de novo para retomar uma execução.</translation>
    </message>
    <message>
      <source>For a chain, which has one scenario.</source>
      <translation>Para um fluxo de trabalho, que tem um só cenário.</translation>
    </message>
    <message>
      <source>Scenario rasters</source>
      <translation>Rasters de cenários</translation>
    </message>
    <message>
      <source>Each stack is a scenario, and so are the single layers of one folder.</source>
      <translation>Cada raster multibanda é um cenário, assim como as camadas avulsas de uma pasta.</translation>
    </message>
    <message>
      <source>Folder of scenarios</source>
      <translation>Pasta de cenários</translation>
    </message>
    <message>
      <source>Every raster in this folder and its subfolders is taken as if it were listed.</source>
      <translation>Todos os rasters desta pasta e das suas subpastas são tomados como se estivessem na lista.</translation>
    </message>
    <message>
      <source>Dispersal distance (metres)</source>
      <translation>Distância de dispersão (metros)</translation>
    </message>
    <message>
      <source>Unlimited dispersal and none are always given. Above 0, so is limited dispersal: gains within this distance of today's range.</source>
      <translation>Os casos de dispersão ilimitada e nula são sempre dados. Acima de 0, também o de dispersão limitada: os ganhos até esta distância da distribuição atual.</translation>
    </message>
    <message>
      <source>One threshold, from the training samples, serves today and every scenario.</source>
      <translation>Um só limiar, das amostras de treino, serve ao presente e a todos os cenários.</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Resumo</translation>
    </message>
    <message>
      <source>A row for each species, scenario and dispersal assumption.</source>
      <translation>Uma linha por espécie, cenário e hipótese de dispersão.</translation>
    </message>
    <message>
      <source>A page with the maps of agreement, the changes and their novel shares.</source>
      <translation>Uma página com os mapas de concordância, as mudanças e as suas proporções de condições novas.</translation>
    </message>
    <message>
      <source>Folder for figures</source>
      <translation>Pasta para as figuras</translation>
    </message>
    <message>
      <source>The report's, as SVG and PNG.</source>
      <translation>As do relatório, em SVG e PNG.</translation>
    </message>
    <message>
      <source>Today's, over the area projected.</source>
      <translation>A atual, na área projetada.</translation>
    </message>
    <message>
      <source>The scenario's, on today's grid.</source>
      <translation>A do cenário, na grade atual.</translation>
    </message>
    <message>
      <source>Today's range, for one species</source>
      <translation>Distribuição atual, para uma só espécie</translation>
    </message>
    <message>
      <source>The range in a lone scenario</source>
      <translation>Distribuição em um cenário único</translation>
    </message>
    <message>
      <source>Give either MODEL or INPUT_FOLDER, and empty the other.</source>
      <translation>Forneça MODEL ou INPUT_FOLDER, e deixe o outro vazio.</translation>
    </message>
    <message>
      <source>Give either SCENARIOS or FUTURE_PREDICTORS.</source>
      <translation>Forneça SCENARIOS ou FUTURE_PREDICTORS, mas não ambos.</translation>
    </message>
    <message>
      <source>No output is asked for. Name OUTPUT_FOLDER, SUMMARY or both.</source>
      <translation>Nenhuma saída foi pedida. Indique OUTPUT_FOLDER, SUMMARY ou ambas.</translation>
    </message>
    <message>
      <source>Scenarios</source>
      <translation>Cenários</translation>
    </message>
    <message>
      <source>Scenario summary</source>
      <translation>Resumo dos cenários</translation>
    </message>
    <message>
      <source>{name} needs one model and one scenario.</source>
      <translation>{name} exige um só modelo e um só cenário.</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>Concordância</translation>
    </message>
    <message>
      <source>Mean suitability</source>
      <translation>Adequabilidade média</translation>
    </message>
    <message>
      <source>There are too many consensus maps to load. All are in the output folder.</source>
      <translation>Há mapas de consenso demais para carregar. Todos estão na pasta de saída.</translation>
    </message>
    <message>
      <source>Threshold a suitability map</source>
      <translation>Aplicar um limiar a um mapa de adequabilidade</translation>
    </message>
    <message>
      <source>binary,range,presence absence,area,polygons,maxsss,10th percentile</source>
      <translation>binário,distribuição,presença ausência,área,polígonos,maxsss,percentil 10</translation>
    </message>
    <message>
      <source>Turns a suitability map into a binary range, and measures its area.
Use it when you need a range or an area, or before measuring range change.
The threshold comes from the model's training samples, for the candidate and scale that the map records, so present and future maps share it. A map of another model is refused. A given value works on any raster, and needs no model.</source>
      <translation>Converte um mapa de adequabilidade em uma distribuição binária e mede a sua área.
Use quando precisar de uma distribuição ou de uma área, ou antes de medir a mudança de distribuição.
O limiar vem das amostras de treino do modelo, para o candidato e a escala indicados no mapa, de modo que é o mesmo nos mapas atuais e futuros. Um mapa de outro modelo é recusado. Um valor fornecido funciona com qualquer raster e dispensa o modelo.</translation>
    </message>
    <message>
      <source>Suitability map</source>
      <translation>Mapa de adequabilidade</translation>
    </message>
    <message>
      <source>A map from tuning or from predicting.</source>
      <translation>Um mapa da calibração ou da predição.</translation>
    </message>
    <message>
      <source>The model that made the map. Every rule but a given value needs it.</source>
      <translation>O modelo que gerou o mapa. Todas as regras o exigem, exceto a do valor fornecido.</translation>
    </message>
    <message>
      <source>The minimum keeps every training record in the range, and the 10th percentile nine tenths of them. The third best separates records from background.</source>
      <translation>O mínimo mantém todos os registros de treino na distribuição, e o percentil 10, nove décimos deles. A terceira é a que melhor separa os registros do fundo.</translation>
    </message>
    <message>
      <source>Predictor rasters, for the area's interval</source>
      <translation>Rasters de preditores, para o intervalo da área</translation>
    </message>
    <message>
      <source>Those that the map was made from. It needs a model with bootstrap replicates.</source>
      <translation>Aqueles com que o mapa foi feito. Exige um modelo com réplicas bootstrap.</translation>
    </message>
    <message>
      <source>Range</source>
      <translation>Distribuição</translation>
    </message>
    <message>
      <source>1 at or above the threshold, and 0 below it.</source>
      <translation>1 no limiar ou acima dele, e 0 abaixo.</translation>
    </message>
    <message>
      <source>Range as polygons</source>
      <translation>Distribuição em polígonos</translation>
    </message>
    <message>
      <source>One multipolygon, with the threshold and the area.</source>
      <translation>Um multipolígono, com o limiar e a área.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Limiar</translation>
    </message>
    <message>
      <source>Area of the range (km²)</source>
      <translation>Área da distribuição (km²)</translation>
    </message>
    <message>
      <source>Lower 95% limit of the area (km²)</source>
      <translation>Limite inferior de 95% da área (km²)</translation>
    </message>
    <message>
      <source>Upper 95% limit of the area (km²)</source>
      <translation>Limite superior de 95% da área (km²)</translation>
    </message>
    <message>
      <source>Cells in the range</source>
      <translation>Células na distribuição</translation>
    </message>
    <message>
      <source>Range of {map}: {rule}</source>
      <translation>Distribuição de {map}: {rule}</translation>
    </message>
    <message>
      <source>Align predictors</source>
      <translation>Alinhar preditores</translation>
    </message>
    <message>
      <source>resample,reproject,warp,stack,clip,crop,mask,grid,raster</source>
      <translation>reamostrar,reprojetar,warp,empilhar,recortar,cortar,máscara,grade,raster</translation>
    </message>
    <message>
      <source>Brings rasters of any grids and CRSs onto one grid, as one raster with a named band for each predictor.
Use it when your rasters differ in cell size or CRS, are rotated, or are much larger than the study area.
By default the grid is that of the coarsest raster, over the region that all cover. Numbers are averaged or interpolated; classes take the commonest or the nearest value and are never interpolated.
The output remembers which bands are categorical, so give it to later steps as predictors, whole.</source>
      <translation>Coloca rasters de quaisquer grades e SRC em uma só grade, como um único raster com uma banda nomeada para cada preditor.
Use quando os rasters diferem no tamanho da célula ou no SRC, estão rotacionados ou são muito maiores do que a área de estudo.
Por padrão, a grade é a do raster de menor resolução, na região que todos cobrem. Os números são agregados pela média ou interpolados; as classes recebem o valor mais comum ou o mais próximo e nunca são interpoladas.
A saída guarda quais bandas são categóricas, por isso forneça-a inteira, como preditores, às etapas seguintes.</translation>
    </message>
    <message>
      <source>Reference grid</source>
      <translation>Grade de referência</translation>
    </message>
    <message>
      <source>A raster whose CRS, cells and extent the output takes. By default, the coarsest predictor sets the CRS and cells.</source>
      <translation>Um raster cujo SRC, células e extensão a saída adota. Por padrão, o preditor de menor resolução define o SRC e as células.</translation>
    </message>
    <message>
      <source>Output CRS</source>
      <translation>SRC de saída</translation>
    </message>
    <message>
      <source>By default, that of the coarsest predictor.</source>
      <translation>Por padrão, o do preditor de menor resolução.</translation>
    </message>
    <message>
      <source>Cell size</source>
      <translation>Tamanho da célula</translation>
    </message>
    <message>
      <source>In the units of the output CRS. By default, the coarsest predictor's.</source>
      <translation>Nas unidades do SRC de saída. Por padrão, o do preditor de menor resolução.</translation>
    </message>
    <message>
      <source>Resampling</source>
      <translation>Reamostragem</translation>
    </message>
    <message>
      <source>Automatic takes the mean or the commonest class of finer cells, and otherwise interpolates numbers and takes the nearest class. Nearest suits values that must not be blended, such as aspect.</source>
      <translation>A automática usa a média ou a classe mais comum das células menores; nos outros casos, interpola os números e usa a classe mais próxima. A célula mais próxima convém a valores que não devem ser misturados, como a orientação das vertentes.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automática</translation>
    </message>
    <message>
      <source>Nearest cell</source>
      <translation>Célula mais próxima</translation>
    </message>
    <message>
      <source>Aligned predictors</source>
      <translation>Preditores alinhados</translation>
    </message>
    <message>
      <source>A band a predictor, with its name, kind and class names.</source>
      <translation>Uma banda por preditor, com o nome, o tipo e os nomes das classes.</translation>
    </message>
    <message>
      <source>Create example data</source>
      <translation>Criar dados de exemplo</translation>
    </message>
    <message>
      <source>demo,tutorial,sample,virtual species,landscape</source>
      <translation>demonstração,tutorial,amostra,espécies virtuais,paisagem</translation>
    </message>
    <message>
      <source>Creates an invented island with relief, climate, soils, a warmer future, and records of eight virtual species. It also has twelve climate scenarios, protected areas and an independent survey of presences and absences.
Use it to try NicheTune without downloading anything. The species' niches are known: niches.csv lists them and true_suitability.tif maps them, so you can see how close a model comes.
Next, run “Tune a niche model” on the occurrences, climate and soil, with the species Virtualis montana.</source>
      <translation>Cria uma ilha fictícia com relevo, clima, solos, um futuro mais quente e registros de oito espécies virtuais. Tem também doze cenários climáticos, áreas protegidas e um levantamento independente de presenças e ausências.
Use para experimentar o NicheTune sem nenhum download. Os nichos das espécies são conhecidos: niches.csv lista-os e true_suitability.tif mapeia-os, para que possa ver quanto um modelo se aproxima deles.
Em seguida, execute “Calibrar um modelo de nicho” com as ocorrências, o clima e o solo, para a espécie Virtualis montana.</translation>
    </message>
    <message>
      <source>Raster width, in cells</source>
      <translation>Largura do raster, em células</translation>
    </message>
    <message>
      <source>A larger number shows the same island in finer cells.</source>
      <translation>Um número maior mostra a mesma ilha em células menores.</translation>
    </message>
    <message>
      <source>Example data folder</source>
      <translation>Pasta dos dados de exemplo</translation>
    </message>
    <message>
      <source>Where the files go.</source>
      <translation>Onde os arquivos são gravados.</translation>
    </message>
    <message>
      <source>Climate</source>
      <translation>Clima</translation>
    </message>
    <message>
      <source>Soil</source>
      <translation>Solo</translation>
    </message>
    <message>
      <source>Future climate</source>
      <translation>Clima futuro</translation>
    </message>
    <message>
      <source>Elevation</source>
      <translation>Altitude</translation>
    </message>
    <message>
      <source>True suitability</source>
      <translation>Adequabilidade verdadeira</translation>
    </message>
    <message>
      <source>GBIF-style download</source>
      <translation>Download no formato do GBIF</translation>
    </message>
    <message>
      <source>Climate scenarios</source>
      <translation>Cenários climáticos</translation>
    </message>
    <message>
      <source>Protected areas</source>
      <translation>Áreas protegidas</translation>
    </message>
    <message>
      <source>Independent survey</source>
      <translation>Levantamento independente</translation>
    </message>
    <message>
      <source>Example data</source>
      <translation>Dados de exemplo</translation>
    </message>
    <message>
      <source>Import occurrences</source>
      <translation>Importar ocorrências</translation>
    </message>
    <message>
      <source>gbif,darwin core,csv,excel,spreadsheet,swd,samples,records,clean</source>
      <translation>gbif,darwin core,csv,excel,planilha,swd,amostras,registros,limpar</translation>
    </message>
    <message>
      <source>Turns a GBIF download, Maxent samples file, CSV or spreadsheet into a point layer.
Use it to see your records on the map before modelling, and to learn which rows cannot be used. Give a GBIF download as it came, zipped or not.
Absences and rows without usable coordinates are always dropped. Fossils, captive records, records at 0°, 0° and uncertain ones are dropped unless you say otherwise. A second layer holds each dropped row with its reason.</source>
      <translation>Converte um download do GBIF, arquivo de amostras do Maxent, CSV ou planilha em uma camada de pontos.
Use para ver os registros no mapa antes de modelar e saber quais linhas não podem ser usadas. Forneça o download do GBIF tal como veio, compactado ou não.
Ausências e linhas sem coordenadas utilizáveis são sempre descartadas. Fósseis, registros de cativeiro, registros em 0°, 0° e registros incertos são descartados, salvo indicação em contrário. Uma segunda camada contém cada linha descartada, com o motivo.</translation>
    </message>
    <message>
      <source>File of records</source>
      <translation>Arquivo de registros</translation>
    </message>
    <message>
      <source>A GBIF download (simple or Darwin Core), a text table or a spreadsheet.</source>
      <translation>Um download do GBIF (simples ou Darwin Core), uma tabela de texto ou uma planilha.</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabelas</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Todos os arquivos</translation>
    </message>
    <message>
      <source>Greatest coordinate uncertainty (metres)</source>
      <translation>Incerteza máxima das coordenadas (metros)</translation>
    </message>
    <message>
      <source>Drop records whose coordinates are less accurate than this. Records that state no accuracy are kept, and 0 keeps all.</source>
      <translation>Descarta os registros com coordenadas menos precisas do que isto. Os que não indicam a precisão são mantidos, e 0 mantém todos.</translation>
    </message>
    <message>
      <source>Drop fossils</source>
      <translation>Descartar fósseis</translation>
    </message>
    <message>
      <source>Drop records whose basisOfRecord is a fossil specimen.</source>
      <translation>Descarta os registros cujo basisOfRecord é um espécime fóssil.</translation>
    </message>
    <message>
      <source>Drop captive and cultivated records</source>
      <translation>Descartar registros de cativeiro e de cultivo</translation>
    </message>
    <message>
      <source>Drop living specimens, and records marked managed, captive or cultivated.</source>
      <translation>Descarta espécimes de coleções vivas e registros marcados como de manejo, cativeiro ou cultivo.</translation>
    </message>
    <message>
      <source>Drop records at 0°, 0°</source>
      <translation>Descartar registros em 0°, 0°</translation>
    </message>
    <message>
      <source>Databases often put records without coordinates there.</source>
      <translation>As bases de dados costumam colocar ali os registros sem coordenadas.</translation>
    </message>
    <message>
      <source>Sheet or layer</source>
      <translation>Planilha ou camada</translation>
    </message>
    <message>
      <source>The name of the one to read, if several hold coordinates.</source>
      <translation>O nome da que deve ser lida, se várias tiverem coordenadas.</translation>
    </message>
    <message>
      <source>Rasters that give the CRS</source>
      <translation>Rasters que dão o SRC</translation>
    </message>
    <message>
      <source>Columns such as x and y are taken to be in their CRS, as in tuning.</source>
      <translation>Assume-se que colunas como x e y estão no SRC deles, como na calibração.</translation>
    </message>
    <message>
      <source>Occurrences ({name})</source>
      <translation>Ocorrências ({name})</translation>
    </message>
    <message>
      <source>Sample background points</source>
      <translation>Amostrar pontos de fundo</translation>
    </message>
    <message>
      <source>pseudo-absence,random points,target group,bias file,kernel density,swd</source>
      <translation>pseudoausência,pontos aleatórios,grupo-alvo,arquivo de viés,densidade kernel,swd,background</translation>
    </message>
    <message>
      <source>Makes background points: evenly by area, or in proportion to sampling effort.
Use it to see or share the background, or to give it the same sampling bias as the records, so that the bias cancels out. Without a target group, the points are those that tuning draws by itself with the same seed.
A target group is the records of similar species, collected in the same way. They become the background as they are, repeats included, or are smoothed to a density from which cells are drawn.</source>
      <translation>Gera pontos de fundo: uniformemente por área, ou em proporção ao esforço amostral.
Use para ver ou distribuir o fundo, ou para lhe dar o mesmo viés amostral dos registros, de modo que o viés se anule. Sem grupo-alvo, os pontos são os que a própria calibração sorteia com a mesma semente.
Um grupo-alvo são os registros de espécies semelhantes, obtidos da mesma forma. Passam a ser o fundo tal como estão, com as repetições, ou são suavizados em uma densidade a partir da qual as células são sorteadas.</translation>
    </message>
    <message>
      <source>Target group records</source>
      <translation>Registros do grupo-alvo</translation>
    </message>
    <message>
      <source>Records of species that are sampled like yours. If there are more than the number of background points, that many are taken at random.</source>
      <translation>Registros de espécies amostradas como a sua. Se excederem o número de pontos de fundo, sorteia-se esse número deles.</translation>
    </message>
    <message>
      <source>Smooth the target group over (metres)</source>
      <translation>Suavização do grupo-alvo (metros)</translation>
    </message>
    <message>
      <source>The standard deviation of a Gaussian kernel. 0 uses the records as they are.</source>
      <translation>O desvio padrão de um kernel gaussiano. 0 usa os registros tal como estão.</translation>
    </message>
    <message>
      <source>Background points</source>
      <translation>Pontos de fundo</translation>
    </message>
    <message>
      <source>Points in the rasters' CRS, with a column for each predictor.</source>
      <translation>Pontos no SRC dos rasters, com uma coluna para cada preditor.</translation>
    </message>
    <message>
      <source>Prepared data</source>
      <translation>Dados preparados</translation>
    </message>
    <message>
      <source>Screen predictors for collinearity</source>
      <translation>Triar preditores por colinearidade</translation>
    </message>
    <message>
      <source>correlation,vif,variance inflation,collinearity,variable selection,heat map</source>
      <translation>correlação,vif,inflação da variância,colinearidade,seleção de variáveis,mapa de calor</translation>
    </message>
    <message>
      <source>Measures correlation and variance inflation (VIF) among predictors, and suggests a subset with little of either.
Use it before tuning when predictors overlap in meaning, as the bioclimatic ones do. Collinear predictors blur importance and response curves, and mislead where their relation changes, as it may in a future climate.
The screen knows nothing of your species: name the predictors that matter to it under “Predictors to keep”, and their correlates go instead.
The output raster holds the subset and any categorical predictors, ready for “Tune a niche model”.</source>
      <translation>Mede a correlação e a inflação da variância (VIF) entre os preditores e sugere um subconjunto em que ambas sejam baixas.
Use antes da calibração quando os preditores têm significados sobrepostos, como os bioclimáticos. Preditores colineares confundem a importância e as curvas de resposta, e induzem a erro onde a relação entre eles muda, como pode ocorrer em um clima futuro.
A triagem nada sabe da sua espécie: indique os preditores importantes para ela em “Preditores a manter”, e saem os correlacionados com eles.
O raster de saída contém o subconjunto e os eventuais preditores categóricos, pronto para “Calibrar um modelo de nicho”.</translation>
    </message>
    <message>
      <source>Highest correlation</source>
      <translation>Correlação máxima</translation>
    </message>
    <message>
      <source>Of two predictors more correlated than this, in either sign, one is dropped.</source>
      <translation>De dois preditores com correlação acima desta, positiva ou negativa, um é descartado.</translation>
    </message>
    <message>
      <source>Highest variance inflation factor</source>
      <translation>Fator de inflação da variância máximo</translation>
    </message>
    <message>
      <source>A VIF of 10 means that the other predictors explain 90% of a predictor.</source>
      <translation>Um VIF de 10 significa que os outros preditores explicam 90% de um preditor.</translation>
    </message>
    <message>
      <source>Correlation coefficient</source>
      <translation>Coeficiente de correlação</translation>
    </message>
    <message>
      <source>Spearman's compares ranks, in the VIF too, and suits skewed predictors.</source>
      <translation>O de Spearman compara postos, também no VIF, e convém a preditores assimétricos.</translation>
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
      <translation>Preditores triados</translation>
    </message>
    <message>
      <source>The suggested predictors and the categorical ones, in the study area.</source>
      <translation>Os preditores sugeridos e os categóricos, na área de estudo.</translation>
    </message>
    <message>
      <source>Screening results</source>
      <translation>Resultados da triagem</translation>
    </message>
    <message>
      <source>A row a predictor: its VIF, its closest correlate, and why it was dropped.</source>
      <translation>Uma linha por preditor: o seu VIF, o preditor mais correlacionado e o motivo do descarte.</translation>
    </message>
    <message>
      <source>Correlations</source>
      <translation>Correlações</translation>
    </message>
    <message>
      <source>A row for each pair of predictors, the most correlated first.</source>
      <translation>Uma linha por par de preditores, começando pelo mais correlacionado.</translation>
    </message>
    <message>
      <source>Heat map</source>
      <translation>Mapa de calor</translation>
    </message>
    <message>
      <source>A page with the correlations as a heat map, and the results.</source>
      <translation>Uma página com as correlações em mapa de calor e os resultados.</translation>
    </message>
    <message>
      <source>Selected predictors</source>
      <translation>Preditores selecionados</translation>
    </message>
    <message>
      <source>Make a study area</source>
      <translation>Criar uma área de estudo</translation>
    </message>
    <message>
      <source>accessible area,calibration,extent,buffer,convex hull,bounding box,ecoregions</source>
      <translation>área acessível,calibração,extensão,buffer,polígono convexo,retângulo envolvente,ecorregiões</translation>
    </message>
    <message>
      <source>Draws the area around the records from which background should come.
Use it when your rasters cover far more than the species could have reached. Background from a whole continent or planet inflates AUC.
Buffers are metres on the ellipsoid, whatever the records' CRS, and hold across the antimeridian and the poles. Choose one that reflects how far the species disperses. Or give a layer of regions, such as ecoregions, to keep those that hold records.</source>
      <translation>Traça a área em torno dos registros de onde deve vir o fundo.
Use quando os rasters cobrem muito mais do que a espécie poderia ter alcançado. Um fundo de um continente ou do planeta inteiro inflaciona a AUC.
Os buffers são em metros no elipsoide, seja qual for o SRC dos registros, e funcionam através do antimeridiano e dos polos. Escolha um que reflita a capacidade de dispersão da espécie. Ou forneça uma camada de regiões, como ecorregiões, para manter as que contêm registros.</translation>
    </message>
    <message>
      <source>Shape</source>
      <translation>Forma</translation>
    </message>
    <message>
      <source>Buffered points leave out wide gaps between records; a hull or box fills them.</source>
      <translation>Os pontos com buffer excluem as grandes lacunas entre registros; o polígono convexo e o retângulo preenchem-nas.</translation>
    </message>
    <message>
      <source>Buffer (metres)</source>
      <translation>Buffer (metros)</translation>
    </message>
    <message>
      <source>How far the area reaches beyond the records. Regions are not buffered.</source>
      <translation>Até onde a área se estende além dos registros. As regiões não recebem buffer.</translation>
    </message>
    <message>
      <source>Regions</source>
      <translation>Regiões</translation>
    </message>
    <message>
      <source>For the last shape: polygons such as ecoregions, islands or river basins.</source>
      <translation>Para a última forma: polígonos como ecorregiões, ilhas ou bacias hidrográficas.</translation>
    </message>
    <message>
      <source>Study area</source>
      <translation>Área de estudo</translation>
    </message>
    <message>
      <source>Polygons to give as the study area of later steps.</source>
      <translation>Polígonos a fornecer como área de estudo nas etapas seguintes.</translation>
    </message>
    <message>
      <source>Thin occurrences</source>
      <translation>Rarefazer ocorrências</translation>
    </message>
    <message>
      <source>spthin,rarefy,spatial filter,duplicates,sampling bias,distance</source>
      <translation>spthin,rarefação,filtro espacial,duplicados,viés amostral,distância</translation>
    </message>
    <message>
      <source>Keeps records that are a least distance apart, or one in each raster cell.
Use it when records crowd around roads, towns or field stations, so that a model would learn where people look instead of where the species lives.
Give a distance, predictor rasters, or both. With rasters, records on cells without values are dropped first. Each species is thinned by itself, at random, and the same seed keeps the same records.</source>
      <translation>Mantém registros separados por uma distância mínima, ou um em cada célula do raster.
Use quando os registros se concentram junto a estradas, cidades ou estações de campo, de modo que o modelo aprenderia onde as pessoas procuram, e não onde a espécie vive.
Forneça uma distância, rasters de preditores ou ambos. Com rasters, os registros em células sem valores são descartados primeiro. Cada espécie é rarefeita separadamente, ao acaso, e a mesma semente mantém os mesmos registros.</translation>
    </message>
    <message>
      <source>Least distance (metres)</source>
      <translation>Distância mínima (metros)</translation>
    </message>
    <message>
      <source>Measured on the ellipsoid, in any CRS. If it is not set, it is 10,000 without predictor rasters, and with them only their cells count.</source>
      <translation>Medida no elipsoide, em qualquer SRC. Se não for definida, é 10 000 sem rasters de preditores; com eles, só contam as suas células.</translation>
    </message>
    <message>
      <source>Thinned occurrences</source>
      <translation>Ocorrências rarefeitas</translation>
    </message>
    <message>
      <source>Choose the rasters first</source>
      <translation>Escolha primeiro os rasters</translation>
    </message>
    <message>
      <source>{id} has no parameter “{name}”.</source>
      <translation>{id} não tem o parâmetro “{name}”.</translation>
    </message>
    <message>
      <source>Did you mean {name}?</source>
      <translation>Quis dizer {name}?</translation>
    </message>
    <message>
      <source>Its parameters are: {names}.</source>
      <translation>Os seus parâmetros são: {names}.</translation>
    </message>
    <message>
      <source>Prepare</source>
      <translation>Preparação</translation>
    </message>
    <message>
      <source>Partition</source>
      <translation>Partição</translation>
    </message>
    <message>
      <source>Tune</source>
      <translation>Calibração</translation>
    </message>
    <message>
      <source>Evaluate</source>
      <translation>Avaliação</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>Predição</translation>
    </message>
    <message>
      <source>Simulate</source>
      <translation>Simulação</translation>
    </message>
    <message>
      <source>Exchange</source>
      <translation>Intercâmbio</translation>
    </message>
    <message>
      <source>This dialog started from your last steps.</source>
      <translation>Este diálogo partiu das suas últimas etapas.</translation>
    </message>
    <message>
      <source>Fold {n}</source>
      <translation>Dobra {n}</translation>
    </message>
    <message>
      <source>Folds {n}, {m}, …</source>
      <translation>Dobras {n}, {m}, …</translation>
    </message>
    <message>
      <source>No fold</source>
      <translation>Sem dobra</translation>
    </message>
    <message>
      <source>Records: {n}</source>
      <translation>Registros: {n}</translation>
    </message>
    <message>
      <source>Background: {n}</source>
      <translation>Fundo: {n}</translation>
    </message>
    <message>
      <source>{name} must be a whole number.</source>
      <translation>{name} deve ser um número inteiro.</translation>
    </message>
    <message>
      <source>{name} must be a number.</source>
      <translation>{name} deve ser um número.</translation>
    </message>
    <message>
      <source>{name} must be true or false.</source>
      <translation>{name} deve ser true ou false.</translation>
    </message>
    <message>
      <source>Unknown CRS “{crs}”. Give a code such as EPSG:4326.</source>
      <translation>SRC desconhecido: “{crs}”. Forneça um código como EPSG:4326.</translation>
    </message>
    <message>
      <source>The output {path} is also an input. Give the output another name.</source>
      <translation>A saída {path} também é uma entrada. Dê outro nome à saída.</translation>
    </message>
    <message>
      <source>Cannot load {name}. Check its path and its kind of layer.</source>
      <translation>Não foi possível carregar {name}. Verifique o caminho e o tipo de camada.</translation>
    </message>
    <message>
      <source>Cannot load “{entry}” of {name} as a raster. Check that the file is there and whole.</source>
      <translation>Não foi possível carregar “{entry}” de {name} como raster. Verifique se o arquivo existe e está completo.</translation>
    </message>
    <message>
      <source>The raster “{name}” is not a plain file. Export it as a GeoTIFF first.</source>
      <translation>O raster “{name}” não é um arquivo simples. Exporte-o primeiro como GeoTIFF.</translation>
    </message>
    <message>
      <source>The layer “{name}” is being edited, so its file cannot be replaced. Stop editing it, or give the output another name.</source>
      <translation>A camada “{name}” está em edição, por isso o seu arquivo não pode ser substituído. Encerre a edição ou dê outro nome à saída.</translation>
    </message>
    <message>
      <source>The model file is temporary: it goes when QGIS closes.</source>
      <translation>O arquivo de modelo é temporário: desaparece quando o QGIS é fechado.</translation>
    </message>
    <message>
      <source>Cannot write a row of {name}: {reason}</source>
      <translation>Não foi possível gravar uma linha de {name}: {reason}</translation>
    </message>
    <message>
      <source>HTML files</source>
      <translation>Arquivos HTML</translation>
    </message>
    <message>
      <source>Give the same predictors, study area and species as you will give tune, and the folds equal its own. To tune on them, set its partition to “From a fold field or fold regions”, and give it the occurrences with folds, and either the preview or the background with folds.</source>
      <translation>Forneça os mesmos preditores, área de estudo e espécie que usará na calibração, e as dobras serão iguais às dela. Para calibrar com elas, defina a partição como “De um campo ou de regiões de dobras” e forneça as ocorrências com dobras, e a pré-visualização ou o fundo com dobras.</translation>
    </message>
    <message>
      <source>The background stays whole. Give the same predictors, study area and species as you will give tune, and the folds equal its own. To tune on them, give it the occurrences with folds, and set its partition to “From a fold field or fold regions”.</source>
      <translation>O fundo não é dividido. Forneça os mesmos preditores, área de estudo e espécie que usará na calibração, e as dobras serão iguais às dela. Para calibrar com elas, forneça as ocorrências com dobras e defina a partição como “De um campo ou de regiões de dobras”.</translation>
    </message>
    <message>
      <source>Preview of the folds</source>
      <translation>Pré-visualização das dobras</translation>
    </message>
    <message>
      <source>Polygons with each fold's counts. Tune takes them as its fold regions.</source>
      <translation>Polígonos com as contagens de cada dobra. A calibração aceita-os como regiões de dobras.</translation>
    </message>
    <message>
      <source>Occurrences with folds</source>
      <translation>Ocorrências com dobras</translation>
    </message>
    <message>
      <source>Every row of the occurrences, with its scheme and fold. Dropped rows have no fold.</source>
      <translation>Todas as linhas das ocorrências, com a partição e a dobra. As linhas descartadas não têm dobra.</translation>
    </message>
    <message>
      <source>Background with folds</source>
      <translation>Fundo com dobras</translation>
    </message>
    <message>
      <source>Every row of the background, if that is given, with its scheme and fold.</source>
      <translation>Todas as linhas do fundo, se for fornecido, com a partição e a dobra.</translation>
    </message>
    <message>
      <source>Folds ({scheme})</source>
      <translation>Dobras ({scheme})</translation>
    </message>
    <message>
      <source>Records by fold ({scheme})</source>
      <translation>Registros por dobra ({scheme})</translation>
    </message>
    <message>
      <source>Background by fold</source>
      <translation>Fundo por dobra</translation>
    </message>
    <message>
      <source>OUTPUT_BACKGROUND is not written, since no BACKGROUND is given.</source>
      <translation>OUTPUT_BACKGROUND não é gravado, pois BACKGROUND não foi fornecido.</translation>
    </message>
    <message>
      <source>Predictor rasters</source>
      <translation>Rasters de preditores</translation>
    </message>
    <message>
      <source>Rasters that hold the model's predictors, in any order. They are matched by name or bioclim number, and the model knows which are categorical.</source>
      <translation>Rasters com os preditores do modelo, em qualquer ordem. São associados pelo nome ou pelo número bioclim, e o modelo sabe quais são categóricos.</translation>
    </message>
    <message>
      <source>Rasters to carry over</source>
      <translation>Rasters a reaproveitar</translation>
    </message>
    <message>
      <source>Used only for predictors that the other rasters lack, such as today's soil and elevation beside a future climate.</source>
      <translation>Usados só para os preditores que faltam nos outros rasters, como o solo e a altitude atuais junto a um clima futuro.</translation>
    </message>
    <message>
      <source>Pairs of the model's name and the given one, for those that do not match by themselves: temperature=tas, rain=future.tif:2 (that file's second band).</source>
      <translation>Pares do nome no modelo e do nome fornecido, para os que não se associam sozinhos: temperature=tas, rain=future.tif:2 (a segunda banda desse arquivo).</translation>
    </message>
    <message>
      <source>Which class is which</source>
      <translation>Correspondência das classes</translation>
    </message>
    <message>
      <source>For a categorical predictor whose codes differ from the model's, pairs of the model's class and the raster's: soil:1=10, soil:Sand=20. The predictor's name alone says that its codes are the same.</source>
      <translation>Para um preditor categórico cujos códigos diferem dos do modelo, pares da classe do modelo e da do raster: soil:1=10, soil:Sand=20. O nome do preditor sozinho indica que os seus códigos são os mesmos.</translation>
    </message>
    <message>
      <source>Go on when a predictor looks as if it were in other units than the model's, such as tenths of a degree or kelvins, or has no values at all.</source>
      <translation>Continuar quando um preditor parece estar em unidades diferentes das do modelo, como décimos de grau ou kelvins, ou não tem nenhum valor.</translation>
    </message>
    <message>
      <source>A candidate's name in the results table, such as fc.LQ_rm.2, or just LQ 2. By default, the selected one.</source>
      <translation>O nome de um candidato na tabela de resultados, como fc.LQ_rm.2, ou apenas LQ 2. Por padrão, o selecionado.</translation>
    </message>
    <message>
      <source>One candidate, or their mean</source>
      <translation>Um candidato ou a média de todos</translation>
    </message>
    <message>
      <source>The mean is taken on the output scale, over the candidates in the results table. Akaike weights leave out those without an AICc.</source>
      <translation>A média é calculada na escala de saída, com os candidatos da tabela de resultados. Os pesos de Akaike excluem os que não têm AICc.</translation>
    </message>
    <message>
      <source>Folder of tuned species</source>
      <translation>Pasta das espécies calibradas</translation>
    </message>
    <message>
      <source>The output folder of tuning many species. Every finished species is used.</source>
      <translation>A pasta de saída da calibração de várias espécies. São usadas todas as espécies concluídas.</translation>
    </message>
    <message>
      <source>Threshold rule</source>
      <translation>Regra do limiar</translation>
    </message>
    <message>
      <source>Threshold value</source>
      <translation>Valor do limiar</translation>
    </message>
    <message>
      <source>For the option of a given value: cells at or above it are in the range.</source>
      <translation>Para a opção de valor fornecido: as células com este valor ou mais ficam na distribuição.</translation>
    </message>
    <message>
      <source>Cannot use “{text}” in PREDICTOR_NAMES. Name each predictor that is needed once at most, as in temperature=tas, rain=pr.</source>
      <translation>Não é possível usar “{text}” em PREDICTOR_NAMES. Indique cada preditor necessário no máximo uma vez, como em temperature=tas, rain=pr.</translation>
    </message>
    <message>
      <source>Cannot use “{text}” in CLASS_CODES. Name each of the model's classes once at most, after its predictor, as in soil:1=10, soil:Sand=20.</source>
      <translation>Não é possível usar “{text}” em CLASS_CODES. Indique cada classe do modelo no máximo uma vez, após o seu preditor, como em soil:1=10, soil:Sand=20.</translation>
    </message>
    <message>
      <source>The name of one species to use. By default, all.</source>
      <translation>O nome de uma espécie a usar. Por padrão, todas.</translation>
    </message>
    <message>
      <source>The records that are kept, with all their columns.</source>
      <translation>Os registros mantidos, com todas as suas colunas.</translation>
    </message>
    <message>
      <source>Dropped records</source>
      <translation>Registros descartados</translation>
    </message>
    <message>
      <source>Each dropped row, with its number in the input and the reason.</source>
      <translation>Cada linha descartada, com o seu número na entrada e o motivo.</translation>
    </message>
    <message>
      <source>Number of records kept</source>
      <translation>Número de registros mantidos</translation>
    </message>
    <message>
      <source>Number of records dropped</source>
      <translation>Número de registros descartados</translation>
    </message>
    <message>
      <source>The computer ran out of memory. Use fewer points, predictors or threads.</source>
      <translation>O computador ficou sem memória. Use menos pontos, preditores ou threads.</translation>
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
      <translation>Novas: abaixo de -50</translation>
    </message>
    <message>
      <source>Novel: -50 to -10</source>
      <translation>Novas: -50 a -10</translation>
    </message>
    <message>
      <source>Novel: -10 to 0</source>
      <translation>Novas: -10 a 0</translation>
    </message>
    <message>
      <source>Familiar: 0 to 10</source>
      <translation>Conhecidas: 0 a 10</translation>
    </message>
    <message>
      <source>Familiar: 10 to 50</source>
      <translation>Conhecidas: 10 a 50</translation>
    </message>
    <message>
      <source>Familiar: 50 to 100</source>
      <translation>Conhecidas: 50 a 100</translation>
    </message>
    <message>
      <source>Out of range: below -0.5</source>
      <translation>Fora do intervalo: abaixo de -0.5</translation>
    </message>
    <message>
      <source>Out of range: -0.5 to -0.1</source>
      <translation>Fora do intervalo: -0.5 a -0.1</translation>
    </message>
    <message>
      <source>Out of range: -0.1 to 0</source>
      <translation>Fora do intervalo: -0.1 a 0</translation>
    </message>
    <message>
      <source>Familiar: 0 to 1</source>
      <translation>Conhecidas: 0 a 1</translation>
    </message>
    <message>
      <source>New combination: 1 to 2</source>
      <translation>Combinação nova: 1 a 2</translation>
    </message>
    <message>
      <source>New combination: above 2</source>
      <translation>Combinação nova: acima de 2</translation>
    </message>
    <message>
      <source>4 or more</source>
      <translation>4 ou mais</translation>
    </message>
    <message>
      <source>Default settings</source>
      <translation>Configuração padrão</translation>
    </message>
    <message>
      <source>Selected candidate</source>
      <translation>Candidato selecionado</translation>
    </message>
    <message>
      <source>Predictor fields (instead of rasters)</source>
      <translation>Campos de preditores (em vez de rasters)</translation>
    </message>
    <message>
      <source>Columns that hold predictor values in both the occurrences and the background.</source>
      <translation>Colunas com valores de preditores tanto nas ocorrências como no fundo.</translation>
    </message>
    <message>
      <source>Categorical predictor fields</source>
      <translation>Campos de preditores categóricos</translation>
    </message>
    <message>
      <source>Columns that hold classes in both the occurrences and the background.</source>
      <translation>Colunas com classes tanto nas ocorrências como no fundo.</translation>
    </message>
    <message>
      <source>How records are split for cross-validation. Blocks test transfer to new conditions, checkerboards test within the region, distance-matched folds test the map as it will be made, and jackknife suits under 25 records.</source>
      <translation>Como os registros são divididos para a validação cruzada. Os blocos testam a transferência para condições novas, o xadrez testa dentro da região, as dobras de distâncias igualadas testam o mapa tal como será feito, e o jackknife convém a menos de 25 registros.</translation>
    </message>
    <message>
      <source>Fold field</source>
      <translation>Campo de dobras</translation>
    </message>
    <message>
      <source>For your own folds: the column of labels, by default “fold”. Background with a label in the same column is withheld with that fold.</source>
      <translation>Para dobras próprias: a coluna de rótulos, por padrão “fold”. O fundo com rótulo na mesma coluna é reservado com essa dobra.</translation>
    </message>
    <message>
      <source>Fold regions</source>
      <translation>Regiões de dobras</translation>
    </message>
    <message>
      <source>For your own folds: polygons with a “fold” column that label their points.</source>
      <translation>Para dobras próprias: polígonos com uma coluna “fold”, que rotulam os seus pontos.</translation>
    </message>
    <message>
      <source>Records and background this close to a withheld record do not train its fold.</source>
      <translation>Registros e fundo até esta distância de um registro reservado não entram no treino da sua dobra.</translation>
    </message>
    <message>
      <source>Feature class sets</source>
      <translation>Conjuntos de classes de feições</translation>
    </message>
    <message>
      <source>The sets to try: L linear, Q quadratic, H hinge, P product, T threshold. In qgis_process and scripts, give names, not numbers: L,LQ,LQH.</source>
      <translation>Os conjuntos a testar: L linear, Q quadrática, H hinge, P produto, T limiar. No qgis_process e em scripts, forneça nomes, não números: L,LQ,LQH.</translation>
    </message>
    <message>
      <source>Regularisation multipliers</source>
      <translation>Multiplicadores de regularização</translation>
    </message>
    <message>
      <source>The multipliers to try; higher ones give simpler models. Commas separate them, unless there is a semicolon: 0.5,1 or 0,5; 1.</source>
      <translation>Os multiplicadores a testar; os mais altos dão modelos mais simples. São separados por vírgulas, a menos que haja ponto e vírgula: 0.5,1 ou 0,5; 1.</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <source>The kind of model to tune.</source>
      <translation>O tipo de modelo a calibrar.</translation>
    </message>
    <message>
      <source>Ensemble members</source>
      <translation>Membros do ensemble</translation>
    </message>
    <message>
      <source>For an ensemble: two or more methods, by name. By default they are maxent and forest and, with a target group of many species, joint.</source>
      <translation>Para um ensemble: dois ou mais métodos, pelo nome. Por padrão são maxent e forest e, com um grupo-alvo de várias espécies, joint.</translation>
    </message>
    <message>
      <source>Envelope percentiles</source>
      <translation>Percentis do envelope</translation>
    </message>
    <message>
      <source>For the niche envelope: the lower percentiles to try; 5 means from 5 to 95.</source>
      <translation>Para o envelope de nicho: os percentis inferiores a testar; 5 significa de 5 a 95.</translation>
    </message>
    <message>
      <source>Add samples to the background</source>
      <translation>Adicionar amostras ao fundo</translation>
    </message>
    <message>
      <source>Add records to the background where their values are new, as Maxent does.</source>
      <translation>Adiciona os registros ao fundo quando os seus valores são novos, como faz o Maxent.</translation>
    </message>
    <message>
      <source>Validate against each fold's own background</source>
      <translation>Validar com o fundo de cada dobra</translation>
    </message>
    <message>
      <source>With spatial folds, compute AUC within the fold, not on all background.</source>
      <translation>Com dobras espaciais, calcula a AUC dentro da dobra, e não em todo o fundo.</translation>
    </message>
    <message>
      <source>Likelihood behind AICc and BIC</source>
      <translation>Verossimilhança do AICc e do BIC</translation>
    </message>
    <message>
      <source>By default cells count by the area and sampling effort that the fit corrects for. Equal cells repeat ENMeval's values.</source>
      <translation>Por padrão, as células contam conforme a área e o esforço amostral que o ajuste corrige. Com células iguais, reproduzem-se os valores do ENMeval.</translation>
    </message>
    <message>
      <source>Fit to the absences in the occurrences</source>
      <translation>Ajustar com as ausências das ocorrências</translation>
    </message>
    <message>
      <source>For surveys that also record where the species was not found. The absences take the place of background, and maps show the probability of presence.</source>
      <translation>Para levantamentos que registram também onde a espécie não foi encontrada. As ausências substituem o fundo, e os mapas mostram a probabilidade de presença.</translation>
    </message>
    <message>
      <source>Repeat the whole choice without each fold, and score it on that fold. This score is not flattered by the choice. It needs at least three folds.</source>
      <translation>Repete toda a escolha sem cada dobra e avalia-a nessa dobra. A escolha não inflaciona esta métrica. Exige pelo menos três dobras.</translation>
    </message>
    <message>
      <source>Nested validation</source>
      <translation>Validação aninhada</translation>
    </message>
    <message>
      <source>A row a fold: what was chosen without it, and the metrics on it.</source>
      <translation>Uma linha por dobra: o que foi escolhido sem ela e as métricas nela.</translation>
    </message>
    <message>
      <source>Nested validation AUC</source>
      <translation>AUC de validação aninhada</translation>
    </message>
    <message>
      <source>Leave the records out of the model file</source>
      <translation>Ocultar os registros no arquivo do modelo</translation>
    </message>
    <message>
      <source>For sensitive species: the model file and figures hold no record's coordinates or predictor values, and no study area. Steps that need the records cannot use the file.</source>
      <translation>Para espécies sensíveis: o arquivo do modelo e as figuras não contêm coordenadas nem valores de preditores dos registros, nem a área de estudo. As etapas que precisam dos registros não podem usar o arquivo.</translation>
    </message>
    <message>
      <source>percentiles</source>
      <translation>percentis</translation>
    </message>
    <message>
      <source>Where the species was recorded: a point layer in any CRS, or a table with coordinate columns (CSV, spreadsheet or GBIF download).</source>
      <translation>Onde a espécie foi registrada: uma camada de pontos em qualquer SRC, ou uma tabela com colunas de coordenadas (CSV, planilha ou download do GBIF).</translation>
    </message>
    <message>
      <source>Points that show the conditions available to the species. Repeats are kept, so a target group's records carry their sampling effort. A column bg_weight weights them.</source>
      <translation>Pontos que mostram as condições disponíveis para a espécie. As repetições são mantidas, de modo que os registros de um grupo-alvo refletem o seu esforço amostral. Uma coluna bg_weight pondera-os.</translation>
    </message>
    <message>
      <source>Environmental rasters. Every band is a predictor, named by its description or its file. A band with category names is treated as categorical.</source>
      <translation>Rasters ambientais. Cada banda é um preditor, com o nome da sua descrição ou do seu arquivo. Uma banda com nomes de categorias é tratada como categórica.</translation>
    </message>
    <message>
      <source>Categorical predictor rasters</source>
      <translation>Rasters de preditores categóricos</translation>
    </message>
    <message>
      <source>Rasters whose values are classes, such as land cover or soil type.</source>
      <translation>Rasters cujos valores são classes, como cobertura da terra ou tipo de solo.</translation>
    </message>
    <message>
      <source>Bands to use (by default, all)</source>
      <translation>Bandas a usar (por padrão, todas)</translation>
    </message>
    <message>
      <source>Names of the predictor rasters' bands, such as bio1,bio12. Only these are used, together with any that are marked as categorical or continuous by name.</source>
      <translation>Nomes de bandas dos rasters de preditores, como bio1,bio12. Só estas são usadas, junto com as marcadas pelo nome como categóricas ou contínuas.</translation>
    </message>
    <message>
      <source>Categorical bands</source>
      <translation>Bandas categóricas</translation>
    </message>
    <message>
      <source>Names of the predictor rasters' bands whose values are classes, such as soil.</source>
      <translation>Nomes das bandas dos rasters de preditores cujos valores são classes, como o solo.</translation>
    </message>
    <message>
      <source>Continuous bands</source>
      <translation>Bandas contínuas</translation>
    </message>
    <message>
      <source>Names of bands that are quantities, although they look like classes or have a legend.</source>
      <translation>Nomes das bandas que são quantidades, embora pareçam classes ou tenham legenda.</translation>
    </message>
    <message>
      <source>The names of predictors that stay in any case, with commas between them.</source>
      <translation>Os nomes dos preditores que ficam em qualquer caso, separados por vírgulas.</translation>
    </message>
    <message>
      <source>Predictors to keep</source>
      <translation>Preditores a manter</translation>
    </message>
    <message>
      <source>Only cells whose centres lie in these polygons are used.</source>
      <translation>Só são usadas as células cujo centro fica nestes polígonos.</translation>
    </message>
    <message>
      <source>Number of background points</source>
      <translation>Número de pontos de fundo</translation>
    </message>
    <message>
      <source>How many cells to draw as background; all valid cells, if there are fewer.</source>
      <translation>Quantas células sortear como fundo; todas as válidas, se houver menos.</translation>
    </message>
    <message>
      <source>Sampling bias raster</source>
      <translation>Raster de viés amostral</translation>
    </message>
    <message>
      <source>Relative sampling effort, on any grid. Cells are drawn in proportion to it.</source>
      <translation>Esforço amostral relativo, em qualquer grade. As células são sorteadas em proporção a ele.</translation>
    </message>
    <message>
      <source>Accept the whole raster as the study area</source>
      <translation>Aceitar o raster inteiro como área de estudo</translation>
    </message>
    <message>
      <source>Without a study area, the run stops if the records span under 1% of the valid cells, since a background this large inflates AUC. This lets it go on.</source>
      <translation>Sem área de estudo, a execução é interrompida se os registros abrangerem menos de 1% das células válidas, pois um fundo tão amplo inflaciona a AUC. Esta opção permite continuar.</translation>
    </message>
    <message>
      <source>Move records off NoData, up to (metres)</source>
      <translation>Mover registros para fora de NoData, até (metros)</translation>
    </message>
    <message>
      <source>A record on NoData, as happens on coasts, moves to the centre of the nearest valid cell within this distance. With 0, it is dropped.</source>
      <translation>Um registro em NoData, como acontece no litoral, é movido para o centro da célula válida mais próxima dentro desta distância. Com 0, é descartado.</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>Semente aleatória</translation>
    </message>
    <message>
      <source>The same seed gives the same random draws, and so the same results.</source>
      <translation>A mesma semente dá os mesmos sorteios e, portanto, os mesmos resultados.</translation>
    </message>
    <message>
      <source>Threads</source>
      <translation>Threads</translation>
    </message>
    <message>
      <source>How many cores to use. With 0, many species, null models and the bootstrap use every core that memory allows, and other work up to four. The number does not change the results.</source>
      <translation>Quantos núcleos usar. Com 0, a calibração de várias espécies, os modelos nulos e o bootstrap usam todos os que a memória permitir, e as outras tarefas, até quatro. O número não altera os resultados.</translation>
    </message>
    <message>
      <source>Species field</source>
      <translation>Campo da espécie</translation>
    </message>
    <message>
      <source>The column of species names, or “none”. By default, it is found by name or content.</source>
      <translation>A coluna dos nomes das espécies, ou “none”. Por padrão, é encontrada pelo nome ou pelo conteúdo.</translation>
    </message>
    <message>
      <source>The name of the species to use, when the occurrences hold several.</source>
      <translation>O nome da espécie a usar, quando as ocorrências contêm várias.</translation>
    </message>
    <message>
      <source>Pool all species</source>
      <translation>Juntar todas as espécies</translation>
    </message>
    <message>
      <source>Treat all records as one species, such as a complex or a list of synonyms.</source>
      <translation>Trata todos os registros como uma só espécie, como um complexo ou uma lista de sinônimos.</translation>
    </message>
    <message>
      <source>Presence field</source>
      <translation>Campo de presença</translation>
    </message>
    <message>
      <source>The column that tells presences from absences (1 and 0, yes and no, or counts), or “none” if every row is a presence. By default, one named presence, occ, occurrenceStatus or the like.</source>
      <translation>A coluna que distingue presenças de ausências (1 e 0, yes e no, ou contagens), ou “none” se todas as linhas são presenças. Por padrão, uma chamada presence, occ, occurrenceStatus ou similar.</translation>
    </message>
    <message>
      <source>Coordinate accuracy field</source>
      <translation>Campo de precisão das coordenadas</translation>
    </message>
    <message>
      <source>The column of the coordinates' uncertainty in metres, or “none”. By default, GBIF's or iNaturalist's, or one named accuracy or uncertainty.</source>
      <translation>A coluna da incerteza das coordenadas em metros, ou “none”. Por padrão, a do GBIF ou do iNaturalist, ou uma chamada accuracy ou uncertainty.</translation>
    </message>
    <message>
      <source>X or longitude field</source>
      <translation>Campo X ou de longitude</translation>
    </message>
    <message>
      <source>For tables without geometry. By default, one named longitude, lon, x or the like.</source>
      <translation>Para tabelas sem geometria. Por padrão, um chamado longitude, lon, x ou semelhante.</translation>
    </message>
    <message>
      <source>Y or latitude field</source>
      <translation>Campo Y ou de latitude</translation>
    </message>
    <message>
      <source>For tables without geometry. By default, one named latitude, lat, y or the like.</source>
      <translation>Para tabelas sem geometria. Por padrão, um chamado latitude, lat, y ou semelhante.</translation>
    </message>
    <message>
      <source>CRS of the coordinate fields</source>
      <translation>SRC dos campos de coordenadas</translation>
    </message>
    <message>
      <source>For tables without a CRS. By default, longitude and latitude are EPSG:4326, and x and y are in the rasters' CRS.</source>
      <translation>Para tabelas sem SRC. Por padrão, longitude e latitude estão em EPSG:4326, e x e y no SRC dos rasters.</translation>
    </message>
    <message>
      <source>Text encoding</source>
      <translation>Codificação do texto</translation>
    </message>
    <message>
      <source>For text tables that are not in UTF-8: cp1252 or utf-16, for example.</source>
      <translation>Para tabelas de texto que não estão em UTF-8: cp1252 ou utf-16, por exemplo.</translation>
    </message>
    <message>
      <source>Block orientation</source>
      <translation>Orientação dos blocos</translation>
    </message>
    <message>
      <source>The axis along which the records are halved first, and the one that halves each half.</source>
      <translation>O eixo em que os registros são primeiro divididos ao meio, e o que divide cada metade.</translation>
    </message>
    <message>
      <source>Checkerboard square size, in cells</source>
      <translation>Tamanho do quadrado do xadrez, em células</translation>
    </message>
    <message>
      <source>The width of a checkerboard square, in raster cells.</source>
      <translation>A largura de um quadrado do xadrez, em células do raster.</translation>
    </message>
    <message>
      <source>Coarse square size, in fine squares</source>
      <translation>Tamanho do quadrado grande, em quadrados pequenos</translation>
    </message>
    <message>
      <source>The width of the second level's squares, which turn two folds into four.</source>
      <translation>A largura dos quadrados do segundo nível, que transformam duas dobras em quatro.</translation>
    </message>
    <message>
      <source>Number of folds</source>
      <translation>Número de dobras</translation>
    </message>
    <message>
      <source>For random and distance-matched folds, sized blocks and environmental clusters.</source>
      <translation>Para dobras aleatórias e de distâncias igualadas, blocos de tamanho definido e agrupamentos ambientais.</translation>
    </message>
    <message>
      <source>Side of sized blocks (metres; 0 to estimate)</source>
      <translation>Lado dos blocos de tamanho definido (metros; 0 para estimar)</translation>
    </message>
    <message>
      <source>At 0, the side is the distance over which the predictors are autocorrelated.</source>
      <translation>Com 0, o lado é a distância em que os preditores são autocorrelacionados.</translation>
    </message>
    <message>
      <source>Selection rule</source>
      <translation>Regra de seleção</translation>
    </message>
    <message>
      <source>How one candidate is chosen. Ties go to the simpler model. In place of AICc, trees are chosen by validation AUC, and an ensemble is kept whole.</source>
      <translation>Como um candidato é escolhido. Os empates ficam com o modelo mais simples. Em vez do AICc, as árvores são escolhidas pela AUC de validação, e um ensemble é mantido inteiro.</translation>
    </message>
    <message>
      <source>Output scale</source>
      <translation>Escala de saída</translation>
    </message>
    <message>
      <source>Cloglog and logistic run from 0 to 1, cumulative from 0 to 100, and raw sums to 1 over the background. All rank places alike.</source>
      <translation>A cloglog e a logística vão de 0 a 1, a cumulativa de 0 a 100, e a bruta soma 1 no fundo. Todas ordenam os locais da mesma forma.</translation>
    </message>
    <message>
      <source>Clamp predictions</source>
      <translation>Aplicar clamping às predições</translation>
    </message>
    <message>
      <source>Hold predictors and features to their training ranges, instead of extrapolating.</source>
      <translation>Limita os preditores e as feições aos seus intervalos de treino, em vez de extrapolar.</translation>
    </message>
    <message>
      <source>NicheTune model</source>
      <translation>Modelo do NicheTune</translation>
    </message>
    <message>
      <source>Maxent lambdas files</source>
      <translation>Arquivos lambdas do Maxent</translation>
    </message>
    <message>
      <source>A .nichetune file from an earlier run. The dialog offers the one that was made last.</source>
      <translation>Um arquivo .nichetune de uma execução anterior. O diálogo oferece o último que foi criado.</translation>
    </message>
    <message>
      <source>Folder for the figures</source>
      <translation>Pasta para as figuras</translation>
    </message>
    <message>
      <source>Every figure as SVG, with editable text, and as PNG at 300 dots an inch.</source>
      <translation>Cada figura em SVG, com texto editável, e em PNG a 300 pontos por polegada.</translation>
    </message>
    <message>
      <source>Compare selection criteria</source>
      <translation>Comparar critérios de seleção</translation>
    </message>
    <message>
      <source>warren,seifert,aicc,bic,auc,simulation,model complexity,known truth</source>
      <translation>warren,seifert,aicc,bic,auc,simulação,complexidade do modelo,verdade conhecida</translation>
    </message>
    <message>
      <source>Tests which selection criterion recovers a known truth on your species and landscape.
Use it to choose or defend the selection rule for tuning. It repeats Warren and Seifert's (2011) experiment: Maxent fits of the model's records stand as truths, records are drawn from each, and AICc, BIC and three kinds of AUC each choose among new fits.
The choices are scored against the truth for suitability (I), the ranking of cells (RR) and the predictors' importance (M), and in the future if you give one.
The defaults make ten trials at each sample size. Raise the replicates before you rely on small differences.</source>
      <translation>Testa qual critério de seleção recupera um modelo verdadeiro conhecido, para a sua espécie e paisagem.
Use para escolher ou defender a regra de seleção da calibração. Repete a experiência de Warren e Seifert (2011): ajustes do Maxent aos registros do modelo servem de modelos verdadeiros, sorteiam-se registros de cada um, e o AICc, o BIC e três tipos de AUC escolhem entre novos ajustes.
As escolhas são comparadas com o modelo verdadeiro quanto à adequabilidade (I), à ordenação das células (RR) e à importância dos preditores (M), também no futuro, se for fornecido.
Os valores padrão fazem dez ensaios por tamanho amostral. Aumente as réplicas antes de confiar em diferenças pequenas.</translation>
    </message>
    <message>
      <source>A scenario in which the fits are scored too. Give predictors that it lacks as STATIC_PREDICTORS. When it is given, PREDICTOR_NAMES applies to it alone.</source>
      <translation>Um cenário em que os ajustes também são avaliados. Forneça os preditores que lhe faltam em STATIC_PREDICTORS. Quando é fornecido, PREDICTOR_NAMES aplica-se só a ele.</translation>
    </message>
    <message>
      <source>Sample sizes</source>
      <translation>Tamanhos amostrais</translation>
    </message>
    <message>
      <source>How many records to draw from each truth, with commas between the sizes.</source>
      <translation>Quantos registros sortear de cada modelo verdadeiro, com vírgulas entre os tamanhos.</translation>
    </message>
    <message>
      <source>Replicates</source>
      <translation>Réplicas</translation>
    </message>
    <message>
      <source>How many trials to run for each truth and sample size.</source>
      <translation>Quantos ensaios executar para cada modelo verdadeiro e tamanho amostral.</translation>
    </message>
    <message>
      <source>Also compare the rules that use block folds</source>
      <translation>Comparar também as regras que usam dobras em blocos</translation>
    </message>
    <message>
      <source>Adds the four rules that cross-validate, and Maxent's default settings. Each trial then makes six times as many fits.</source>
      <translation>Acrescenta as quatro regras com validação cruzada e a configuração padrão do Maxent. Cada ensaio passa a fazer seis vezes mais ajustes.</translation>
    </message>
    <message>
      <source>Criteria</source>
      <translation>Critérios</translation>
    </message>
    <message>
      <source>A row for each criterion and sample size, with the scores of its choices.</source>
      <translation>Uma linha por critério e tamanho amostral, com as métricas das suas escolhas.</translation>
    </message>
    <message>
      <source>Every fit</source>
      <translation>Todos os ajustes</translation>
    </message>
    <message>
      <source>A row for each candidate of each trial, with its scores and niche breadth.</source>
      <translation>Uma linha por candidato de cada ensaio, com as suas métricas e a amplitude de nicho.</translation>
    </message>
    <message>
      <source>The paper's figures and tests, for this species.</source>
      <translation>As figuras e os testes do artigo, para esta espécie.</translation>
    </message>
    <message>
      <source>Simulated fits</source>
      <translation>Ajustes simulados</translation>
    </message>
    <message>
      <source>Class sets with commas between them, such as LQ,LQH. By default, Maxent's own for the number of records.</source>
      <translation>Conjuntos de classes separados por vírgulas, como LQ,LQH. Por padrão, o do Maxent para o número de registros.</translation>
    </message>
    <message>
      <source>Multipliers of the truths</source>
      <translation>Multiplicadores dos modelos verdadeiros</translation>
    </message>
    <message>
      <source>The model's records are fitted at each of these, to make truths of any complexity.</source>
      <translation>Os registros do modelo são ajustados com cada um deles, para gerar modelos verdadeiros de qualquer complexidade.</translation>
    </message>
    <message>
      <source>Multipliers of the candidates</source>
      <translation>Multiplicadores dos candidatos</translation>
    </message>
    <message>
      <source>The simulated records are fitted at each of these, and the criteria choose one.</source>
      <translation>Os registros simulados são ajustados com cada um deles, e os critérios escolhem um.</translation>
    </message>
    <message>
      <source>Feature class sets of the truths</source>
      <translation>Conjuntos de classes de feições dos modelos verdadeiros</translation>
    </message>
    <message>
      <source>Feature class sets of the candidates</source>
      <translation>Conjuntos de classes de feições dos candidatos</translation>
    </message>
    <message>
      <source>Records withheld for testing (%)</source>
      <translation>Registros reservados para teste (%)</translation>
    </message>
    <message>
      <source>The share of each trial's records that its candidates are not fitted to.</source>
      <translation>A proporção dos registros de cada ensaio que não entra no ajuste dos candidatos.</translation>
    </message>
    <message>
      <source>Most cells in the landscape</source>
      <translation>Máximo de células na paisagem</translation>
    </message>
    <message>
      <source>If the rasters have more valid cells, a seeded sample of this many stands in for them, so that time and memory do not grow with the rasters.</source>
      <translation>Se os rasters tiverem mais células válidas, são representados por uma amostra deste tamanho, sorteada com a semente, para que o tempo e a memória não cresçam com os rasters.</translation>
    </message>
    <message>
      <source>sample sizes</source>
      <translation>tamanhos amostrais</translation>
    </message>
    <message>
      <source>Write SAMPLE_SIZES as whole numbers without thousands separators: 100,1000.</source>
      <translation>Escreva SAMPLE_SIZES como números inteiros sem separador de milhares: 100,1000.</translation>
    </message>
    <message>
      <source>Simulate occurrences</source>
      <translation>Simular ocorrências</translation>
    </message>
    <message>
      <source>virtual species,resample from raster,enmtools,random points,sampling bias</source>
      <translation>espécies virtuais,reamostrar do raster,enmtools,pontos aleatórios,viés amostral</translation>
    </message>
    <message>
      <source>Draws records with a chance in proportion to raw suitability.
Use it to make a virtual species whose truth you know, and see how well a method, a sample size or a biased survey recovers it.
Give either a raw suitability raster, or a model file with its predictor rasters. A NicheTune map on another scale than raw is refused.
Records lie at cell centres. When you tune them, turn off “Add samples to the background”.</source>
      <translation>Sorteia registros com probabilidade proporcional à adequabilidade bruta.
Use para criar uma espécie virtual cujo nicho verdadeiro é conhecido e ver até que ponto um método, um tamanho amostral ou um levantamento enviesado o recupera.
Forneça um raster de adequabilidade bruta, ou um arquivo de modelo com os seus rasters de preditores. Um mapa do NicheTune em escala diferente da bruta é recusado.
Os registros ficam nos centros das células. Ao calibrar com eles, desative “Adicionar amostras ao fundo”.</translation>
    </message>
    <message>
      <source>Raw suitability</source>
      <translation>Adequabilidade bruta</translation>
    </message>
    <message>
      <source>Values from 0 up, in proportion to the chance of a record.</source>
      <translation>Valores a partir de 0, proporcionais à probabilidade de um registro.</translation>
    </message>
    <message>
      <source>Band</source>
      <translation>Banda</translation>
    </message>
    <message>
      <source>The band to draw from, if the raster has several.</source>
      <translation>A banda usada no sorteio, se o raster tiver várias.</translation>
    </message>
    <message>
      <source>Model file (instead of a raster)</source>
      <translation>Arquivo do modelo (em vez de um raster)</translation>
    </message>
    <message>
      <source>A .nichetune file, whose raw prediction on the predictor rasters is used.</source>
      <translation>Um arquivo .nichetune, do qual se usa a predição bruta nos rasters de preditores.</translation>
    </message>
    <message>
      <source>Number of records</source>
      <translation>Número de registros</translation>
    </message>
    <message>
      <source>How many records to draw.</source>
      <translation>Quantos registros sortear.</translation>
    </message>
    <message>
      <source>Draw with replacement</source>
      <translation>Sortear com reposição</translation>
    </message>
    <message>
      <source>A cell can hold several records, which keeps them in exact proportion to suitability. Without it, each cell is drawn once at most.</source>
      <translation>Uma célula pode ter vários registros, o que os mantém em proporção exata à adequabilidade. Sem reposição, cada célula é sorteada no máximo uma vez.</translation>
    </message>
    <message>
      <source>Weigh cells by their true area</source>
      <translation>Ponderar as células pela área real</translation>
    </message>
    <message>
      <source>Treat suitability as records per square kilometre, not per cell. It matters on a grid in degrees that spans many latitudes.</source>
      <translation>Trata a adequabilidade como registros por quilômetro quadrado, e não por célula. Faz diferença em uma grade em graus que abrange muitas latitudes.</translation>
    </message>
    <message>
      <source>The name to give the simulated species.</source>
      <translation>O nome a dar à espécie simulada.</translation>
    </message>
    <message>
      <source>Simulated occurrences</source>
      <translation>Ocorrências simuladas</translation>
    </message>
    <message>
      <source>A point for each record, in the order of drawing.</source>
      <translation>Um ponto por registro, na ordem do sorteio.</translation>
    </message>
    <message>
      <source>Select another candidate</source>
      <translation>Selecionar outro candidato</translation>
    </message>
    <message>
      <source>model selection,rule,aicc,bic,auc,omission,choose</source>
      <translation>seleção de modelos,regra,aicc,bic,auc,omissão,escolher</translation>
    </message>
    <message>
      <source>Selects a candidate by another rule or by name, and saves a new model file.
Use it when the results table or the report speaks for other settings, or to see whether a conclusion depends on the rule. Nothing is fitted again: the model file holds every candidate.
Choose the rule before you look at test data, or their scores will be optimistic.</source>
      <translation>Seleciona um candidato por outra regra ou pelo nome e grava um novo arquivo de modelo.
Use quando a tabela de resultados ou o relatório aponta para outra configuração, ou para ver se uma conclusão depende da regra. Nada é ajustado de novo: o arquivo do modelo contém todos os candidatos.
Escolha a regra antes de olhar os dados de teste; caso contrário, as métricas deles serão otimistas.</translation>
    </message>
    <message>
      <source>Or the candidate named</source>
      <translation>Ou o candidato com o nome</translation>
    </message>
    <message>
      <source>A name in the results table, such as fc.LQ_rm.2, or just LQ 2. It takes the place of the rule.</source>
      <translation>Um nome da tabela de resultados, como fc.LQ_rm.2, ou apenas LQ 2. Substitui a regra.</translation>
    </message>
    <message>
      <source>The same candidates, with the new selection.</source>
      <translation>Os mesmos candidatos, com a nova seleção.</translation>
    </message>
    <message>
      <source>A row a candidate, with the new selection marked.</source>
      <translation>Uma linha por candidato, com a nova seleção assinalada.</translation>
    </message>
    <message>
      <source>Select predictors by validation</source>
      <translation>Selecionar preditores por validação</translation>
    </message>
    <message>
      <source>variable selection,backward elimination,stepwise,nested cross-validation</source>
      <translation>seleção de variáveis,eliminação regressiva,passo a passo,validação cruzada aninhada</translation>
    </message>
    <message>
      <source>Drops predictors one at a time, and keeps the fewest that predict withheld records about as well as any set.
Use it when you have more predictors than your records can support. It takes the same records, folds and candidates as “Tune a niche model”, to which the output raster goes next.
The choice inflates its own folds' scores. For a score to report, tick “Nested validation”.</source>
      <translation>Descarta preditores um a um e mantém o menor número que prediz os registros reservados quase tão bem quanto qualquer conjunto.
Use quando tiver mais preditores do que os seus registros comportam. Recebe os mesmos registros, dobras e candidatos que “Calibrar um modelo de nicho”, para onde o raster de saída vai em seguida.
A escolha inflaciona as métricas das suas próprias dobras. Para obter uma que possa publicar, marque “Validação aninhada”.</translation>
    </message>
    <message>
      <source>The selected predictors in the study area. It needs predictor rasters.</source>
      <translation>Os preditores selecionados na área de estudo. Exige rasters de preditores.</translation>
    </message>
    <message>
      <source>Predictor selection</source>
      <translation>Seleção de preditores</translation>
    </message>
    <message>
      <source>A row for each number of predictors, with its metrics.</source>
      <translation>Uma linha para cada número de preditores, com as suas métricas.</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Figura</translation>
    </message>
    <message>
      <source>The validation AUC against the predictors left.</source>
      <translation>A AUC de validação em função dos preditores restantes.</translation>
    </message>
    <message>
      <source>Tune a niche model</source>
      <translation>Calibrar um modelo de nicho</translation>
    </message>
    <message>
      <source>enmeval,aicc,cross-validation,species distribution,suitability,regularisation</source>
      <translation>enmeval,aicc,validação cruzada,distribuição de espécies,adequabilidade,regularização,tuning</translation>
    </message>
    <message>
      <source>Fits Maxent models over a grid of feature classes and multipliers, selects one, and maps it. It can also fit forests, boosted trees and ensembles.
Use it when you have one species' records and predictor rasters on one grid. Maxent's default settings often overfit; this finds settings that suit your data, as R's ENMeval does.
One record a cell is kept, and background is drawn from the valid cells of the study area. The log accounts for every record and compares the selected candidate with the default settings.
Keep the model file: it holds every candidate, and later steps start from it.</source>
      <translation>Ajusta modelos Maxent em uma grade de classes de feições e multiplicadores, seleciona um e mapeia-o. Também pode ajustar florestas, árvores impulsionadas e ensembles.
Use quando tiver os registros de uma espécie e rasters de preditores na mesma grade. A configuração padrão do Maxent costuma causar sobreajuste; esta ferramenta encontra a configuração adequada aos seus dados, como faz o ENMeval do R.
Mantém-se um registro por célula, e o fundo é sorteado entre as células válidas da área de estudo. O log dá conta de cada registro e compara o candidato selecionado com a configuração padrão.
Guarde o arquivo do modelo: ele contém todos os candidatos, e as etapas seguintes partem dele.</translation>
    </message>
    <message>
      <source>A row a candidate, with its metrics.</source>
      <translation>Uma linha por candidato, com as suas métricas.</translation>
    </message>
    <message>
      <source>Results by fold</source>
      <translation>Resultados por dobra</translation>
    </message>
    <message>
      <source>A row for each candidate and fold, with the fit's optimality.</source>
      <translation>Uma linha por candidato e dobra, com a otimalidade do ajuste.</translation>
    </message>
    <message>
      <source>The selected candidate's map. It needs predictor rasters.</source>
      <translation>O mapa do candidato selecionado. Exige rasters de preditores.</translation>
    </message>
    <message>
      <source>Every candidate, its scores and the training samples, for later steps.</source>
      <translation>Todos os candidatos, as suas métricas e as amostras de treino, para as etapas seguintes.</translation>
    </message>
    <message>
      <source>A page on what was selected and why, with figures and a methods paragraph.</source>
      <translation>Uma página sobre o que foi selecionado e por que motivo, com figuras e um parágrafo de métodos.</translation>
    </message>
    <message>
      <source>SUITABILITY needs predictor rasters. Leave it out, or give PREDICTORS.</source>
      <translation>SUITABILITY exige rasters de preditores. Omita essa saída ou forneça PREDICTORS.</translation>
    </message>
    <message>
      <source>Tune many species</source>
      <translation>Calibrar várias espécies</translation>
    </message>
    <message>
      <source>enmeval,batch,atlas,multi-species,target group,dask,cluster,resume</source>
      <translation>enmeval,lote,atlas,multiespécies,grupo-alvo,dask,cluster,retomar</translation>
    </message>
    <message>
      <source>Tunes a niche model for every species in the occurrences, each into its own folder, and sums them up in one table.
Use it for an atlas or a conservation plan. Predictors are read once. The background is shared, or is the target group, or lies within a distance of each species' records.
One species' failure never stops the others. Run it again on the same folder to go on after a cancel or a crash: finished species stay, those whose data or settings changed are redone, and those no longer in the occurrences are set aside.
Species run on every core or, given a scheduler's address, on a Dask cluster.</source>
      <translation>Calibra um modelo de nicho para cada espécie das ocorrências, cada uma na sua pasta, e resume todas em uma tabela.
Use-o para um atlas ou um plano de conservação. Os preditores são lidos uma só vez. O fundo é compartilhado, ou é o grupo-alvo, ou fica a certa distância dos registros de cada espécie.
A falha de uma espécie nunca interrompe as outras. Execute-o de novo na mesma pasta para continuar após um cancelamento ou uma queda: as espécies concluídas ficam, as que tiveram dados ou configuração alterados são refeitas e as que já não estão nas ocorrências são postas de lado.
As espécies são processadas em todos os núcleos ou, dado o endereço de um agendador, em um cluster Dask.</translation>
    </message>
    <message>
      <source>Gets a folder a species and an index page. Name it again to resume a run.</source>
      <translation>Recebe uma pasta por espécie e uma página de índice. Indique-a de novo para retomar uma execução.</translation>
    </message>
    <message>
      <source>Use the sites of all species' records as the background</source>
      <translation>Usar como fundo os locais dos registros de todas as espécies</translation>
    </message>
    <message>
      <source>A target group's sites share each species' sampling bias, and so offset it.</source>
      <translation>Os locais de um grupo-alvo compartilham o viés amostral de cada espécie, e assim o compensam.</translation>
    </message>
    <message>
      <source>Target group field</source>
      <translation>Campo do grupo-alvo</translation>
    </message>
    <message>
      <source>With POOL_BACKGROUND: a column that tells birds from plants, for example. Each species gets the sites of the species that share its value.</source>
      <translation>Com POOL_BACKGROUND: uma coluna que distinga, por exemplo, aves de plantas. Cada espécie recebe os locais das espécies que têm o mesmo valor.</translation>
    </message>
    <message>
      <source>Count a target group's site once for each record</source>
      <translation>Contar cada local do grupo-alvo uma vez por registro</translation>
    </message>
    <message>
      <source>With POOL_BACKGROUND: as in the ENMeval paper. By default each site counts once, which predicts better.</source>
      <translation>Com POOL_BACKGROUND: como no artigo do ENMeval. Por padrão, cada local conta uma vez, o que prediz melhor.</translation>
    </message>
    <message>
      <source>Background within this distance of each species (metres)</source>
      <translation>Fundo até esta distância de cada espécie (metros)</translation>
    </message>
    <message>
      <source>Each species' study area is then what lies this close to its records, within any study area given, and its map covers that. With 0, all species share one background.</source>
      <translation>A área de estudo de cada espécie passa a ser o que fica a esta distância dos seus registros, dentro da área de estudo dada, e o seu mapa cobre isso. Com 0, todas as espécies compartilham um fundo.</translation>
    </message>
    <message>
      <source>Use jackknife folds below this many records</source>
      <translation>Usar dobras jackknife abaixo deste número de registros</translation>
    </message>
    <message>
      <source>25 is usual. With 0, every species gets the partition chosen above.</source>
      <translation>O usual é 25. Com 0, todas as espécies usam a partição escolhida acima.</translation>
    </message>
    <message>
      <source>Scenarios to project to</source>
      <translation>Cenários para projeção</translation>
    </message>
    <message>
      <source>Each stack is a scenario, and so are the single layers of one folder. Every species gets a map of each. For range change, use nichetune:scenarios.</source>
      <translation>Cada raster multibanda é um cenário, assim como as camadas avulsas de uma pasta. Cada espécie recebe um mapa de cada um. Para a mudança de distribuição, use nichetune:scenarios.</translation>
    </message>
    <message>
      <source>Write a report for each species</source>
      <translation>Gerar um relatório para cada espécie</translation>
    </message>
    <message>
      <source>Adds report.html to each folder, which takes some seconds a species.</source>
      <translation>Adiciona report.html a cada pasta, o que leva alguns segundos por espécie.</translation>
    </message>
    <message>
      <source>Dask scheduler</source>
      <translation>Agendador Dask</translation>
    </message>
    <message>
      <source>An address such as tcp://host:8786. Its workers must see the rasters and the output folder under the same paths. Empty runs on this computer.</source>
      <translation>Um endereço como tcp://host:8786. Os seus workers devem ver os rasters e a pasta de saída nos mesmos caminhos. Se ficar vazio, executa neste computador.</translation>
    </message>
    <message>
      <source>A row a species: its status, and its selected and default candidates.</source>
      <translation>Uma linha por espécie: o seu estado e os candidatos selecionado e padrão.</translation>
    </message>
    <message>
      <source>Index page</source>
      <translation>Página de índice</translation>
    </message>
    <message>
      <source>Species done</source>
      <translation>Espécies concluídas</translation>
    </message>
    <message>
      <source>Species skipped</source>
      <translation>Espécies ignoradas</translation>
    </message>
    <message>
      <source>Species failed</source>
      <translation>Espécies com falha</translation>
    </message>
    <message>
      <source>Species summary</source>
      <translation>Resumo das espécies</translation>
    </message>
    <message>
      <source>The models and maps go to a temporary folder, which is deleted when QGIS ends. To keep them, and to be able to resume, name OUTPUT_FOLDER.</source>
      <translation>Os modelos e mapas vão para uma pasta temporária, apagada quando o QGIS termina. Para guardá-los e poder retomar, indique OUTPUT_FOLDER.</translation>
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
      <translation>AUC de treino</translation>
    </message>
    <message>
      <source>Test AUC</source>
      <translation>AUC de teste</translation>
    </message>
    <message>
      <source>AUC difference</source>
      <translation>Diferença de AUC</translation>
    </message>
    <message>
      <source>Block AUC</source>
      <translation>AUC em blocos</translation>
    </message>
    <message>
      <source>Block AUC difference</source>
      <translation>Diferença de AUC em blocos</translation>
    </message>
    <message>
      <source>Block omission, AUC</source>
      <translation>Omissão em blocos, AUC</translation>
    </message>
    <message>
      <source>Block omission, Boyce</source>
      <translation>Omissão em blocos, Boyce</translation>
    </message>
    <message>
      <source>{path} is a folder. Give the output a file name.</source>
      <translation>{path} é uma pasta. Dê à saída um nome de arquivo.</translation>
    </message>
    <message>
      <source>Two outputs are both named {path}. Give each its own name.</source>
      <translation>Duas saídas têm o nome {path}. Dê a cada uma um nome próprio.</translation>
    </message>
    <message>
      <source>{path} is not an ordinary file. Give the output another name.</source>
      <translation>{path} não é um arquivo comum. Dê outro nome à saída.</translation>
    </message>
    <message>
      <source>{path} holds other layers or sheets, which would be lost: {names}. Give the output a file of its own.</source>
      <translation>{path} contém outras camadas ou planilhas, que seriam perdidas: {names}. Dê à saída um arquivo próprio.</translation>
    </message>
    <message>
      <source>Writing {path} would change {sidecar}, which belongs to {owner}. Give the output another name.</source>
      <translation>Gravar {path} alteraria {sidecar}, que pertence a {owner}. Dê outro nome à saída.</translation>
    </message>
    <message>
      <source>Cannot write {path}: {reason}. Check that the folder is writable and has room, and that no program holds the file open.</source>
      <translation>Não foi possível gravar {path}: {reason}. Verifique se a pasta permite gravação e tem espaço, e se nenhum programa está com o arquivo aberto.</translation>
    </message>
    <message>
      <source>Cannot write {path}. Check that its folder is writable and has room.</source>
      <translation>Não foi possível gravar {path}. Verifique se a pasta permite gravação e tem espaço.</translation>
    </message>
    <message>
      <source>Cannot tell how to write {path}. End a layer's name in .gpkg, and a table's in .csv.</source>
      <translation>Não foi possível determinar como gravar {path}. Termine o nome de uma camada em .gpkg e o de uma tabela em .csv.</translation>
    </message>
    <message>
      <source>Latitude, then longitude</source>
      <translation>Latitude, depois longitude</translation>
    </message>
    <message>
      <source>Longitude, then latitude</source>
      <translation>Longitude, depois latitude</translation>
    </message>
    <message>
      <source>Bands of latitude</source>
      <translation>Faixas de latitude</translation>
    </message>
    <message>
      <source>Bands of longitude</source>
      <translation>Faixas de longitude</translation>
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
      <translation>Maior AUC de validação</translation>
    </message>
    <message>
      <source>Lowest AUC difference</source>
      <translation>Menor diferença de AUC</translation>
    </message>
    <message>
      <source>Highest training AUC</source>
      <translation>Maior AUC de treino</translation>
    </message>
    <message>
      <source>Lowest 10% omission, then highest validation AUC</source>
      <translation>Menor omissão a 10%, depois maior AUC de validação</translation>
    </message>
    <message>
      <source>Lowest 10% omission, then highest Boyce index</source>
      <translation>Menor omissão a 10%, depois maior índice de Boyce</translation>
    </message>
    <message>
      <source>The method's default settings</source>
      <translation>Configuração padrão do método</translation>
    </message>
    <message>
      <source>As the background was sampled</source>
      <translation>Tal como o fundo foi amostrado</translation>
    </message>
    <message>
      <source>Every valid cell equally, as in ENMeval</source>
      <translation>Todas as células válidas por igual, como no ENMeval</translation>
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
      <translation>Cumulativa</translation>
    </message>
    <message>
      <source>One candidate</source>
      <translation>Um candidato</translation>
    </message>
    <message>
      <source>Mean of the candidates, equal weights</source>
      <translation>Média dos candidatos, pesos iguais</translation>
    </message>
    <message>
      <source>Mean of the candidates, Akaike weights</source>
      <translation>Média dos candidatos, pesos de Akaike</translation>
    </message>
    <message>
      <source>Records and background</source>
      <translation>Registros e fundo</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Registros</translation>
    </message>
    <message>
      <source>Background</source>
      <translation>Fundo</translation>
    </message>
    <message>
      <source>Training ranges alone</source>
      <translation>Só os intervalos de treino</translation>
    </message>
    <message>
      <source>Minimum training presence</source>
      <translation>Presença mínima de treino</translation>
    </message>
    <message>
      <source>10th percentile training presence</source>
      <translation>Percentil 10 das presenças de treino</translation>
    </message>
    <message>
      <source>Maximum sensitivity plus specificity</source>
      <translation>Máxima soma de sensibilidade e especificidade</translation>
    </message>
    <message>
      <source>A given value</source>
      <translation>Um valor fornecido</translation>
    </message>
    <message>
      <source>Buffered points</source>
      <translation>Pontos com buffer</translation>
    </message>
    <message>
      <source>Buffered convex hull</source>
      <translation>Polígono convexo com buffer</translation>
    </message>
    <message>
      <source>Buffered box</source>
      <translation>Retângulo com buffer</translation>
    </message>
    <message>
      <source>Regions that hold records</source>
      <translation>Regiões que contêm registros</translation>
    </message>
    <message>
      <source>Too many {what}: {count:,}, and the limit is {limit:,}. {remedy}</source>
      <translation>Excesso de {what}: {count:,}, e o limite é {limit:,}. {remedy}</translation>
    </message>
    <message>
      <source>Unknown feature class set “{name}”. Spell each set with the letters L, Q, H, P and T, once each, and put commas between sets: L,LQ,LQH.</source>
      <translation>Conjunto de classes de feições desconhecido: “{name}”. Escreva cada conjunto com as letras L, Q, H, P e T, sem repeti-las, e separe os conjuntos por vírgulas: L,LQ,LQH.</translation>
    </message>
    <message>
      <source>No feature classes are given. Give at least one set, such as LQ.</source>
      <translation>Não foram fornecidas classes de feições. Forneça pelo menos um conjunto, como LQ.</translation>
    </message>
    <message>
      <source>No {what} are given. Give at least one number.</source>
      <translation>Não foram fornecidos {what}. Forneça pelo menos um número.</translation>
    </message>
    <message>
      <source>Give fewer of them.</source>
      <translation>Forneça um número menor.</translation>
    </message>
    <message>
      <source>Cannot read “{text}” as one of the {what}. Write numbers like 0.5,1,2 or, with decimal commas, like 0,5; 1; 2.</source>
      <translation>Não foi possível ler “{text}” como um dos {what}. Escreva os números como 0.5,1,2 ou, com vírgula decimal, como 0,5; 1; 2.</translation>
    </message>
    <message>
      <source>multipliers</source>
      <translation>multiplicadores</translation>
    </message>
    <message>
      <source>A multiplier of {value:g} cannot be used: each must be above 0, from {low:g} to {high:g}. Write them like 0.5,1,2 or, with decimal commas, like 0,5; 1; 2.</source>
      <translation>Não é possível usar um multiplicador de {value:g}: cada um deve ser maior que 0, de {low:g} a {high:g}. Escreva-os como 0.5,1,2 ou, com vírgula decimal, como 0,5; 1; 2.</translation>
    </message>
    <message>
      <source>Another run is using {path}. Wait for it to end, or choose another folder.</source>
      <translation>{path} está em uso por outra execução. Aguarde que ela termine ou escolha outra pasta.</translation>
    </message>
    <message>
      <source>{purpose} needs {package}. {fault} {remedy} Everything else in NicheTune works without it.</source>
      <translation>{purpose} exige {package}. {fault} {remedy} Todo o resto do NicheTune funciona sem ele.</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Cancelado.</translation>
    </message>
    <message>
      <source>{items} and {last}</source>
      <translation>{items} e {last}</translation>
    </message>
    <message>
      <source>QGIS brings its own Python.</source>
      <translation>O QGIS traz o seu próprio Python.</translation>
    </message>
    <message>
      <source>QGIS is built on it, so do not change it with pip. If you added a numpy with pip, uninstall that. Otherwise you need another QGIS.</source>
      <translation>O QGIS depende dele, por isso não o altere com o pip. Se adicionou um numpy com o pip, desinstale-o. Caso contrário, é preciso outro QGIS.</translation>
    </message>
    <message>
      <source>The Python package {name} is not installed.</source>
      <translation>O pacote Python {name} não está instalado.</translation>
    </message>
    <message>
      <source>The Python package {name} cannot be loaded ({error}).</source>
      <translation>Não foi possível carregar o pacote Python {name} ({error}).</translation>
    </message>
    <message>
      <source>In this conda environment, run “{command}”, then restart QGIS.</source>
      <translation>Neste ambiente conda, execute “{command}” e reinicie o QGIS.</translation>
    </message>
    <message>
      <source>In a terminal, run “{command}”, then restart QGIS.</source>
      <translation>Em um terminal, execute “{command}” e reinicie o QGIS.</translation>
    </message>
    <message>
      <source>In the OSGeo4W Shell, run “{command}”, then restart QGIS.</source>
      <translation>No OSGeo4W Shell, execute “{command}” e reinicie o QGIS.</translation>
    </message>
    <message>
      <source>Keep the numpy version in it: another would break QGIS. If pip reports a conflict, it has changed nothing, and you need a newer QGIS.</source>
      <translation>Mantenha no comando a versão do numpy: outra danificaria o QGIS. Se o pip relatar um conflito, ele não alterou nada, e é preciso um QGIS mais recente.</translation>
    </message>
    <message>
      <source>This Python has no pip: add that first, or take QGIS from conda-forge.</source>
      <translation>Este Python não tem o pip: adicione-o primeiro, ou instale o QGIS do conda-forge.</translation>
    </message>
    <message>
      <source>{name} is version {version}, and must be {oldest} or later.</source>
      <translation>{name} está na versão {version}, e deve ser a {oldest} ou posterior.</translation>
    </message>
    <message>
      <source>Install the latest QGIS from qgis.org: the installer of 3.40 is too old.</source>
      <translation>Instale o QGIS mais recente de qgis.org: o instalador da versão 3.40 é antigo demais.</translation>
    </message>
    <message>
      <source>Install the latest QGIS from qgis.org.</source>
      <translation>Instale o QGIS mais recente de qgis.org.</translation>
    </message>
    <message>
      <source>Upgrade the system, or take QGIS from conda-forge.</source>
      <translation>Atualize o sistema, ou instale o QGIS do conda-forge.</translation>
    </message>
    <message>
      <source>NicheTune cannot run.</source>
      <translation>O NicheTune não pode ser executado.</translation>
    </message>
    <message>
      <source>{items} and {count} more</source>
      <translation>{items} e mais {count}</translation>
    </message>
    <message>
      <source>no Python interpreter was found</source>
      <translation>nenhum interpretador Python foi encontrado</translation>
    </message>
    <message>
      <source>Worker processes cannot be used ({reason}). Threads do the work instead, with the same results but more slowly.</source>
      <translation>Não é possível usar processos de trabalho ({reason}). Em vez deles usam-se threads, com os mesmos resultados, mas mais devagar.</translation>
    </message>
    <message>
      <source>it cannot load NicheTune</source>
      <translation>não consegue carregar o NicheTune</translation>
    </message>
    <message>
      <source>it has another version of Python or NicheTune</source>
      <translation>tem outra versão do Python ou do NicheTune</translation>
    </message>
    <message>
      <source>A worker process ended unexpectedly, perhaps for lack of memory. Run again on fewer cores: THREADS sets how many.</source>
      <translation>Um processo de trabalho terminou de forma inesperada, talvez por falta de memória. Execute de novo com menos núcleos: THREADS define quantos.</translation>
    </message>
    <message>
      <source>{name} is not a point layer. Give points.</source>
      <translation>{name} não é uma camada de pontos. Forneça pontos.</translation>
    </message>
    <message>
      <source>{name} has no CRS, and is taken to be in {crs}.</source>
      <translation>{name} não tem SRC; assume-se {crs}.</translation>
    </message>
    <message>
      <source>Cannot find the coordinates in {name}, whose columns are: {columns}. Name them longitude and latitude, or x and y, or set X_FIELD and Y_FIELD.</source>
      <translation>Não foi possível encontrar as coordenadas em {name}, cujas colunas são: {columns}. Dê-lhes os nomes longitude e latitude, ou x e y, ou defina X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>{name}: coordinates are in the columns {x} and {y} ({crs}).</source>
      <translation>{name}: as coordenadas estão nas colunas {x} e {y} ({crs}).</translation>
    </message>
    <message>
      <source>The column {column} of {table} names several CRSs. Reproject the rows to one.</source>
      <translation>A coluna {column} de {table} indica vários SRC. Reprojete as linhas para um só.</translation>
    </message>
    <message>
      <source>A coordinate of -9999 would be read from CSV as missing. Write a .gpkg file.</source>
      <translation>Uma coordenada de -9999 seria lida do CSV como valor ausente. Grave um arquivo .gpkg.</translation>
    </message>
    <message>
      <source>Cannot read the polygons of {name}.</source>
      <translation>Não foi possível ler os polígonos de {name}.</translation>
    </message>
    <message>
      <source>Check that the file is a table.</source>
      <translation>Verifique se o arquivo é uma tabela.</translation>
    </message>
    <message>
      <source>bytes in meta.xml</source>
      <translation>bytes em meta.xml</translation>
    </message>
    <message>
      <source>{name}: meta.xml is damaged, and is not used.</source>
      <translation>{name}: meta.xml está danificado e não é usado.</translation>
    </message>
    <message>
      <source>it lists no table of occurrences</source>
      <translation>não lista nenhuma tabela de ocorrências</translation>
    </message>
    <message>
      <source>Cannot read {name} by its meta.xml: {reason}. Correct the archive, or give a table with a header and coordinates.</source>
      <translation>Não foi possível ler {name} pelo seu meta.xml: {reason}. Corrija o arquivo compactado, ou forneça uma tabela com cabeçalho e coordenadas.</translation>
    </message>
    <message>
      <source>the column {column} is listed as {term}</source>
      <translation>a coluna {column} consta como {term}</translation>
    </message>
    <message>
      <source>its lines end in “{text}”</source>
      <translation>as suas linhas terminam em “{text}”</translation>
    </message>
    <message>
      <source>{name}: the occurrences cannot be joined to their events, whose id is missing or repeated. Give each row of the core table its own id.</source>
      <translation>{name}: as ocorrências não podem ser unidas aos seus eventos, cujo id falta ou se repete. Dê a cada linha da tabela principal um id próprio.</translation>
    </message>
    <message>
      <source>It has no hemisphere letter, unlike other rows. Add one.</source>
      <translation>Não tem letra de hemisfério, ao contrário de outras linhas. Adicione-a.</translation>
    </message>
    <message>
      <source>O is west in some languages and east in others. Write W or E.</source>
      <translation>A letra O é oeste em algumas línguas e leste em outras. Escreva W ou E.</translation>
    </message>
    <message>
      <source>This column takes one letter, {first} or {second}. If the columns are swapped, rename them or set X_FIELD and Y_FIELD.</source>
      <translation>Esta coluna aceita uma letra, {first} ou {second}. Se as colunas estão trocadas, renomeie-as ou defina X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>Its sign and its hemisphere letter disagree. Keep one of them.</source>
      <translation>O sinal e a letra de hemisfério se contradizem. Mantenha só um dos dois.</translation>
    </message>
    <message>
      <source>Write it like 20°55'03.3"S or -20.9176, with minutes and seconds below 60.</source>
      <translation>Escreva como 20°55'03.3"S ou -20.9176, com minutos e segundos abaixo de 60.</translation>
    </message>
    <message>
      <source>{name} has {found} of its {width} columns</source>
      <translation>{name} tem {found} das suas {width} colunas</translation>
    </message>
    <message>
      <source>{table}, row {row} seems to go on in the next line. Remove the line break.</source>
      <translation>{table}: a linha {row} parece continuar na seguinte. Remova a quebra de linha.</translation>
    </message>
    <message>
      <source>Cannot read {table} with the ENCODING “{name}”. Try utf-8, cp1252 or utf-16.</source>
      <translation>Não foi possível ler {table} com o ENCODING “{name}”. Tente utf-8, cp1252 ou utf-16.</translation>
    </message>
    <message>
      <source>bytes in a line</source>
      <translation>bytes em uma linha</translation>
    </message>
    <message>
      <source>megabytes of memory for a table</source>
      <translation>megabytes de memória para uma tabela</translation>
    </message>
    <message>
      <source>Download or export a smaller table.</source>
      <translation>Obtenha ou exporte uma tabela menor.</translation>
    </message>
    <message>
      <source>{table}, row {row} has {count} cells, but the header has {width}. Put quotes around text or decimals that hold the separator.</source>
      <translation>{table}, linha {row}: tem {count} células, mas o cabeçalho tem {width}. Ponha entre aspas os textos ou decimais que contenham o separador.</translation>
    </message>
    <message>
      <source>{table}, row {row} has 1 cell, but the header has {width}. Put quotes around text or decimals that hold the separator.</source>
      <translation>{table}, linha {row}: tem 1 célula, mas o cabeçalho tem {width}. Ponha entre aspas os textos ou decimais que contenham o separador.</translation>
    </message>
    <message>
      <source>{table}, row {row}: a quotation mark is not closed. Close it or remove it.</source>
      <translation>{table}, linha {row}: há aspas não fechadas. Feche-as ou remova-as.</translation>
    </message>
    <message>
      <source>Cannot read the geometry of {name}.</source>
      <translation>Não foi possível ler a geometria de {name}.</translation>
    </message>
    <message>
      <source>{name} holds no polygons. Give a polygon layer.</source>
      <translation>{name} não contém polígonos. Forneça uma camada de polígonos.</translation>
    </message>
    <message>
      <source>Part of {name} lies beyond what {crs} can show. Clip it to the region first.</source>
      <translation>Parte de {name} fica além do que {crs} pode representar. Recorte primeiro a camada pela região.</translation>
    </message>
    <message>
      <source>Cannot lay the points over the polygons.</source>
      <translation>Não foi possível sobrepor os pontos aos polígonos.</translation>
    </message>
    <message>
      <source>The study area ({area}) does not overlap the rasters ({rasters}), or holds no cell's centre. Check its CRS and its size.</source>
      <translation>A área de estudo ({area}) não se sobrepõe aos rasters ({rasters}), ou não contém o centro de nenhuma célula. Verifique o seu SRC e o seu tamanho.</translation>
    </message>
    <message>
      <source>Cannot lay the study area over the rasters.</source>
      <translation>Não foi possível sobrepor a área de estudo aos rasters.</translation>
    </message>
    <message>
      <source>Columns of {table}: species: {species}; presence: {presence}; accuracy: {accuracy}.</source>
      <translation>Colunas de {table}: espécie: {species}; presença: {presence}; precisão: {accuracy}.</translation>
    </message>
    <message>
      <source>no column</source>
      <translation>nenhuma coluna</translation>
    </message>
    <message>
      <source>{table} may hold several species, in {columns}. Set SPECIES_FIELD to the column of species, or to “none” if all rows are of one.</source>
      <translation>{table} pode conter várias espécies, em {columns}. Indique em SPECIES_FIELD a coluna das espécies, ou “none” se todas as linhas são de uma só.</translation>
    </message>
    <message>
      <source>{table} may mark presences and absences, in {columns}. Set PRESENCE_FIELD to the column that does (0 is an absence, and any count a presence), or to “none” if every row is a presence.</source>
      <translation>{table} pode marcar presenças e ausências, em {columns}. Indique em PRESENCE_FIELD a coluna que o faz (0 é uma ausência, e qualquer contagem, uma presença), ou “none” se todas as linhas são presenças.</translation>
    </message>
    <message>
      <source>{table}, row {row}, column {column}: “{text}” is neither a presence nor an absence. Write 1 or 0, or set PRESENCE_FIELD to another column or to “none”.</source>
      <translation>{table}, linha {row}, coluna {column}: “{text}” não é presença nem ausência. Escreva 1 ou 0, ou indique em PRESENCE_FIELD outra coluna ou “none”.</translation>
    </message>
    <message>
      <source>{table}, column {column}: “{text}” is not an accuracy in metres. Write numbers, or set ACCURACY_FIELD to another column or to “none”.</source>
      <translation>{table}, coluna {column}: “{text}” não é uma precisão em metros. Escreva números, ou indique em ACCURACY_FIELD outra coluna ou “none”.</translation>
    </message>
    <message>
      <source>bytes in a table</source>
      <translation>bytes em uma tabela</translation>
    </message>
    <message>
      <source>rows in a table</source>
      <translation>linhas em uma tabela</translation>
    </message>
    <message>
      <source>columns in a table</source>
      <translation>colunas em uma tabela</translation>
    </message>
    <message>
      <source>cells in a table</source>
      <translation>células em uma tabela</translation>
    </message>
    <message>
      <source>{name} is empty. Give a table with a header and rows.</source>
      <translation>{name} não tem conteúdo. Forneça uma tabela com cabeçalho e linhas.</translation>
    </message>
    <message>
      <source>{table}, row {row} holds totals, and is skipped.</source>
      <translation>{table}, linha {row}: contém totais e é ignorada.</translation>
    </message>
    <message>
      <source>Save the sheet as CSV.</source>
      <translation>Grave a planilha como CSV.</translation>
    </message>
    <message>
      <source>The table</source>
      <translation>A tabela</translation>
    </message>
    <message>
      <source>The table's columns differ in length. Give full columns.</source>
      <translation>As colunas da tabela têm comprimentos diferentes. Forneça colunas completas.</translation>
    </message>
    <message>
      <source>Cannot read {path}. Check that the file is there and whole.</source>
      <translation>Não foi possível ler {path}. Verifique se o arquivo existe e está completo.</translation>
    </message>
    <message>
      <source>bytes once unpacked</source>
      <translation>bytes após a descompactação</translation>
    </message>
    <message>
      <source>{path} should hold one table, but holds: {names}. Unpack it first.</source>
      <translation>{path} deveria conter uma só tabela, mas contém: {names}. Descompacte-o primeiro.</translation>
    </message>
    <message>
      <source>{path} has no sheet or layer named “{name}”. Pick one of: {names}.</source>
      <translation>{path} não tem planilha nem camada chamada “{name}”. Escolha uma destas: {names}.</translation>
    </message>
    <message>
      <source>{path} holds several tables: {names}. Pick one, as in {path}|layername={first}.</source>
      <translation>{path} contém várias tabelas: {names}. Escolha uma, como em {path}|layername={first}.</translation>
    </message>
    <message>
      <source>{name} would be read as longitude and latitude, but the layer has no CRS. Set POINTS_CRS, or write a .gpkg file.</source>
      <translation>{name} seria lido como longitude e latitude, mas a camada não tem SRC. Defina POINTS_CRS ou grave um arquivo .gpkg.</translation>
    </message>
    <message>
      <source>The column {column} has a number too large for {name}. Write a .gpkg or .csv file.</source>
      <translation>A coluna {column} tem um número grande demais para {name}. Grave um arquivo .gpkg ou .csv.</translation>
    </message>
    <message>
      <source>{name} keeps only the first 254 bytes of the texts in the column {column}. A .gpkg or .csv file keeps them whole.</source>
      <translation>{name} guarda só os primeiros 254 bytes dos textos da coluna {column}. Um arquivo .gpkg ou .csv guarda-os inteiros.</translation>
    </message>
    <message>
      <source>{table} has no column named {names}.</source>
      <translation>{table} não tem nenhuma coluna chamada {names}.</translation>
    </message>
    <message>
      <source>{table} has no column named {names}. Its columns are: {columns}.</source>
      <translation>{table} não tem nenhuma coluna chamada {names}. As suas colunas são: {columns}.</translation>
    </message>
    <message>
      <source>{table} is not in UTF-8: set ENCODING (cp1252 for Western European Windows, or utf-16), or save it as UTF-8.</source>
      <translation>{table} não está em UTF-8: defina ENCODING (cp1252 para o Windows da Europa Ocidental, ou utf-16), ou grave o arquivo em UTF-8.</translation>
    </message>
    <message>
      <source>{table}, row {row}, column {column}: “{text}” is unclear.</source>
      <translation>{table}, linha {row}, coluna {column}: “{text}” não está claro.</translation>
    </message>
    <message>
      <source>{table}, row {row}, column {column}: “{text}” could have a decimal mark or a thousands separator. Use one decimal mark and no separators.</source>
      <translation>{table}, linha {row}, coluna {column}: “{text}” pode ter um separador decimal ou de milhares. Use um só separador decimal e nenhum de milhares.</translation>
    </message>
    <message>
      <source>{table}, row {row}, column {column}: “{text}” is not a number. Write a decimal number, or leave the cell empty.</source>
      <translation>{table}, linha {row}, coluna {column}: “{text}” não é um número. Escreva um número decimal ou deixe a célula vazia.</translation>
    </message>
    <message>
      <source>Use fewer folds, feature classes or multipliers.</source>
      <translation>Use menos dobras, classes de feições ou multiplicadores.</translation>
    </message>
    <message>
      <source>fits (candidates times folds)</source>
      <translation>ajustes (candidatos vezes dobras)</translation>
    </message>
    <message>
      <source>folds</source>
      <translation>dobras</translation>
    </message>
    <message>
      <source>Skipped for leaving too few records or no background to train on: fold {labels}. Choose another partition, or smaller checkerboard squares.</source>
      <translation>Ignorada por deixar registros insuficientes ou nenhum fundo para o treino: dobra {labels}. Escolha outra partição ou quadrados menores no xadrez.</translation>
    </message>
    <message>
      <source>Use fewer feature classes or multipliers.</source>
      <translation>Use menos classes de feições ou multiplicadores.</translation>
    </message>
    <message>
      <source>candidates</source>
      <translation>candidatos</translation>
    </message>
    <message>
      <source>megabytes of memory for a fit, by estimate</source>
      <translation>megabytes de memória estimados para um ajuste</translation>
    </message>
    <message>
      <source>Use fewer background points, predictors or feature classes.</source>
      <translation>Use menos pontos de fundo, preditores ou classes de feições.</translation>
    </message>
    <message>
      <source>no model: {why}</source>
      <translation>sem modelo: {why}</translation>
    </message>
    <message>
      <source>no validation: {why}</source>
      <translation>sem validação: {why}</translation>
    </message>
    <message>
      <source>no validation metrics: there are no folds to test on</source>
      <translation>sem métricas de validação: não há dobras para testar</translation>
    </message>
    <message>
      <source>no _sd or _var: only one fold could be tested</source>
      <translation>sem _sd nem _var: só uma dobra pôde ser testada</translation>
    </message>
    <message>
      <source>Predictors are compared by validation AUC, which needs at least two folds that can all be scored. Choose another PARTITION, or add records.</source>
      <translation>Os preditores são comparados pela AUC de validação, que exige pelo menos duas dobras, todas avaliáveis. Escolha outra PARTITION ou adicione registros.</translation>
    </message>
    <message>
      <source>fits (twice the predictors, times the folds)</source>
      <translation>ajustes (o dobro dos preditores, vezes as dobras)</translation>
    </message>
    <message>
      <source>Set CROSS_VALIDATE or JACKKNIFE to false.</source>
      <translation>Defina CROSS_VALIDATE ou JACKKNIFE como false.</translation>
    </message>
    <message>
      <source>no auc, cbi, proc_, area_ or p_: there is no background</source>
      <translation>sem auc, cbi, proc_, area_ nem p_: não há fundo</translation>
    </message>
    <message>
      <source>no auc_pa, cor, thr_max, spec_ or tss_: there are no absences</source>
      <translation>sem auc_pa, cor, thr_max, spec_ nem tss_: não há ausências</translation>
    </message>
    <message>
      <source>no _mtp, _10p or _mss: the model file holds no training records</source>
      <translation>sem _mtp, _10p nem _mss: o arquivo do modelo não contém registros de treino</translation>
    </message>
    <message>
      <source>no {metric}: the predictions are flat</source>
      <translation>sem {metric}: as predições são constantes</translation>
    </message>
    <message>
      <source>no ncoef, log_lik, aicc or bic: this method has no likelihood</source>
      <translation>sem ncoef, log_lik, aicc nem bic: este método não tem verossimilhança</translation>
    </message>
    <message>
      <source>no aicc or bic: the model has no coefficients</source>
      <translation>sem aicc nem bic: o modelo não tem coeficientes</translation>
    </message>
    <message>
      <source>no {criteria}: {ncoef} coefficients are too many for {count} records</source>
      <translation>sem {criteria}: {ncoef} coeficientes são demais para {count} registros</translation>
    </message>
    <message>
      <source>Nested validation gave no AUC, since a fold could not be scored.</source>
      <translation>A validação aninhada não deu AUC, pois uma dobra não pôde ser avaliada.</translation>
    </message>
    <message>
      <source>In nested validation, with the whole choice repeated without each fold and scored on that fold, the AUC was {nested:.3f}, against {plain:.3f} in plain cross-validation.</source>
      <translation>Na validação aninhada, com toda a escolha repetida sem cada dobra e avaliada nela, a AUC foi {nested:.3f}, contra {plain:.3f} na validação cruzada simples.</translation>
    </message>
    <message>
      <source>NESTED needs at least {least} folds that hold records, and there are {count}. Choose another PARTITION.</source>
      <translation>NESTED exige pelo menos {least} dobras com registros, e há {count}. Escolha outra PARTITION.</translation>
    </message>
    <message>
      <source>NESTED needs at least {least} folds that hold records, and there is 1. Choose another PARTITION.</source>
      <translation>NESTED exige pelo menos {least} dobras com registros, e há 1. Escolha outra PARTITION.</translation>
    </message>
    <message>
      <source>NESTED failed without fold {label}: {why}</source>
      <translation>NESTED falhou sem a dobra {label}: {why}</translation>
    </message>
    <message>
      <source>Dropped for being constant over the samples: {names}.</source>
      <translation>Descartados por serem constantes nas amostras: {names}.</translation>
    </message>
    <message>
      <source>The two regions have no conditions in common, so a difference between the niches cannot be told from the difference between the regions. Check the predictors' units, widen the study areas, or leave out predictors that only tell the regions apart.</source>
      <translation>As duas regiões não têm condições em comum, por isso uma diferença entre os nichos não se distingue da diferença entre as regiões. Verifique as unidades dos preditores, amplie as áreas de estudo ou omita os preditores que só distinguem as regiões.</translation>
    </message>
    <message>
      <source>The two regions have no conditions in common, since their ranges do not overlap in: {names}. Check the units, widen the study areas, or leave these predictors out.</source>
      <translation>As duas regiões não têm condições em comum, pois os seus intervalos não se sobrepõem em: {names}. Verifique as unidades, amplie as áreas de estudo ou omita estes preditores.</translation>
    </message>
    <message>
      <source>{count} of the {total} records of {name} lie in conditions too rare for the background to show. Raise N_BACKGROUND, or give a smaller study area.</source>
      <translation>{count} dos {total} registros de {name} estão em condições raras demais para aparecer no fundo. Aumente N_BACKGROUND ou forneça uma área de estudo menor.</translation>
    </message>
    <message>
      <source>1 of the {total} records of {name} lies in conditions too rare for the background to show. Raise N_BACKGROUND, or give a smaller study area.</source>
      <translation>1 dos {total} registros de {name} está em condições raras demais para aparecer no fundo. Aumente N_BACKGROUND ou forneça uma área de estudo menor.</translation>
    </message>
    <message>
      <source>The predictors ({names}) are perfectly correlated, so they give one axis, and niches are compared on two. Add another predictor.</source>
      <translation>Os preditores ({names}) são perfeitamente correlacionados, por isso dão um só eixo, e os nichos são comparados em dois. Adicione outro preditor.</translation>
    </message>
    <message>
      <source>Niches are compared on two axes, which takes at least two continuous predictors that vary. There are only: {names}. Add predictors.</source>
      <translation>Os nichos são comparados em dois eixos, o que exige pelo menos dois preditores contínuos que variem. Há apenas: {names}. Adicione preditores.</translation>
    </message>
    <message>
      <source>none</source>
      <translation>nenhuma</translation>
    </message>
    <message>
      <source>A null test needs at least {count} iterations.</source>
      <translation>Um teste de modelos nulos exige pelo menos {count} iterações.</translation>
    </message>
    <message>
      <source>iterations</source>
      <translation>iterações</translation>
    </message>
    <message>
      <source>Use fewer.</source>
      <translation>Use menos.</translation>
    </message>
    <message>
      <source>fits (iterations times folds)</source>
      <translation>ajustes (iterações vezes dobras)</translation>
    </message>
    <message>
      <source>Use fewer iterations, or a model with fewer folds.</source>
      <translation>Use menos iterações, ou um modelo com menos dobras.</translation>
    </message>
    <message>
      <source>no test: the candidate itself lacks this metric</source>
      <translation>sem teste: o próprio candidato não tem esta métrica</translation>
    </message>
    <message>
      <source>no test: every null model is flat or failed</source>
      <translation>sem teste: todos os modelos nulos são constantes ou falharam</translation>
    </message>
    <message>
      <source>{count} null models are flat or failed in a fold</source>
      <translation>{count} modelos nulos são constantes ou falharam em uma dobra</translation>
    </message>
    <message>
      <source>1 null model is flat or failed in a fold</source>
      <translation>1 modelo nulo é constante ou falhou em uma dobra</translation>
    </message>
    <message>
      <source>no null_sd, z or p_normal: the null models all score alike</source>
      <translation>sem null_sd, z nem p_normal: todos os modelos nulos têm o mesmo valor</translation>
    </message>
    <message>
      <source>Fold results</source>
      <translation>Resultados das dobras</translation>
    </message>
    <message>
      <source>no {names}: {why}</source>
      <translation>sem {names}: {why}</translation>
    </message>
    <message>
      <source>a fold has no background of its own</source>
      <translation>uma dobra não tem fundo próprio</translation>
    </message>
    <message>
      <source>the omission rates at the minimum and 10th-percentile training presence thresholds</source>
      <translation>as taxas de omissão nos limiares de presença mínima e do percentil 10 das presenças de treino</translation>
    </message>
    <message>
      <source>Coefficients</source>
      <translation>Coeficientes</translation>
    </message>
    <message>
      <source>Training gain</source>
      <translation>Ganho de treino</translation>
    </message>
    <message>
      <source>Training Boyce index</source>
      <translation>Índice de Boyce de treino</translation>
    </message>
    <message>
      <source>Validation AUC</source>
      <translation>AUC de validação</translation>
    </message>
    <message>
      <source>the AUC against the whole background</source>
      <translation>a AUC em relação a todo o fundo</translation>
    </message>
    <message>
      <source>its shortfall from the training AUC</source>
      <translation>a sua diferença para a AUC de treino</translation>
    </message>
    <message>
      <source>Minimum-presence omission</source>
      <translation>Omissão na presença mínima</translation>
    </message>
    <message>
      <source>10% omission</source>
      <translation>Omissão a 10%</translation>
    </message>
    <message>
      <source>Boyce index</source>
      <translation>Índice de Boyce</translation>
    </message>
    <message>
      <source>the continuous Boyce index ({boyce})</source>
      <translation>o índice de Boyce contínuo ({boyce})</translation>
    </message>
    <message>
      <source>True skill statistic</source>
      <translation>Estatística TSS</translation>
    </message>
    <message>
      <source>the true skill statistic at the threshold that maximised it in training</source>
      <translation>a estatística TSS no limiar que a maximizou no treino</translation>
    </message>
    <message>
      <source>Brier score</source>
      <translation>Escore de Brier</translation>
    </message>
    <message>
      <source>the Brier score</source>
      <translation>o escore de Brier</translation>
    </message>
    <message>
      <source>Calibration error</source>
      <translation>Erro de calibração</translation>
    </message>
    <message>
      <source>the expected calibration error in ten bins of probability</source>
      <translation>o erro de calibração esperado em dez classes de probabilidade</translation>
    </message>
    <message>
      <source>the Boyce index needs background</source>
      <translation>o índice de Boyce exige fundo</translation>
    </message>
    <message>
      <source>jackknife folds hold one record</source>
      <translation>as dobras jackknife contêm um só registro</translation>
    </message>
    <message>
      <source>its ratios do not vary</source>
      <translation>as suas razões não variam</translation>
    </message>
    <message>
      <source>Its validation AUC is {auc:.3f}, where 0.5 is chance. That is usual for a species that fills its study area; otherwise a predictor that matters may be missing.</source>
      <translation>A sua AUC de validação é {auc:.3f}, sendo 0.5 o acaso. Isso é comum em uma espécie que ocupa toda a área de estudo; caso contrário, pode faltar um preditor importante.</translation>
    </message>
    <message>
      <source>The model discriminates weakly.</source>
      <translation>O modelo discrimina pouco.</translation>
    </message>
    <message>
      <source>Their AUC is {gap:.3f} below the training AUC, a sign of overfitting or of folds with unlike conditions.</source>
      <translation>A AUC deles fica {gap:.3f} abaixo da AUC de treino, sinal de sobreajuste ou de dobras com condições distintas.</translation>
    </message>
    <message>
      <source>The model does worse on withheld records.</source>
      <translation>O modelo tem pior desempenho nos registros reservados.</translation>
    </message>
    <message>
      <source>On average {rate:.1%} of a fold's withheld records fall below the threshold that should omit 10%. Take care in projecting the model to other places or times.</source>
      <translation>Em média, {rate:.1%} dos registros reservados de uma dobra ficam abaixo do limiar que deveria omitir 10%. Tenha cautela ao projetar o modelo para outros locais ou épocas.</translation>
    </message>
    <message>
      <source>Omission is high.</source>
      <translation>A omissão é alta.</translation>
    </message>
    <message>
      <source>At {boyce:.3f}, withheld records are no commoner where suitability is higher.</source>
      <translation>Com {boyce:.3f}, os registros reservados não são mais comuns onde a adequabilidade é maior.</translation>
    </message>
    <message>
      <source>The Boyce index is not positive.</source>
      <translation>O índice de Boyce não é positivo.</translation>
    </message>
    <message>
      <source>no candidate is eligible under “{asked}”, so the fallback “{used}” made the selection</source>
      <translation>nenhum candidato é elegível por “{asked}”, por isso a seleção foi feita pela regra alternativa “{used}”</translation>
    </message>
    <message>
      <source>No candidate could be fitted ({reason}). Change the predictors or the grid.</source>
      <translation>Nenhum candidato pôde ser ajustado ({reason}). Altere os preditores ou os candidatos.</translation>
    </message>
    <message>
      <source>no CRS</source>
      <translation>sem SRC</translation>
    </message>
    <message>
      <source>Cannot reproject from {source} to {target}. Check both CRSs.</source>
      <translation>Não foi possível reprojetar de {source} para {target}. Verifique os dois SRC.</translation>
    </message>
    <message>
      <source>{name} is {value:g}. Give metres, from 0 to {most:,.0f}.</source>
      <translation>{name} é {value:g}. Forneça metros, de 0 a {most:,.0f}.</translation>
    </message>
    <message>
      <source>{name} is in metres, which cannot be measured without a CRS. Give the layers their CRS, or set POINTS_CRS for a table.</source>
      <translation>{name} está em metros, que não podem ser medidos sem SRC. Atribua às camadas o seu SRC, ou defina POINTS_CRS para uma tabela.</translation>
    </message>
    <message>
      <source>Cannot measure distances on the globe.</source>
      <translation>Não foi possível medir distâncias no globo.</translation>
    </message>
    <message>
      <source>This model holds no background to compare on. Give PREDICTORS.</source>
      <translation>Este modelo não contém fundo para a comparação. Forneça PREDICTORS.</translation>
    </message>
    <message>
      <source>The maps are on different scales ({scales}), which would pass for a difference between niches. Make them again with one SCALE.</source>
      <translation>Os mapas estão em escalas diferentes ({scales}), o que passaria por uma diferença entre nichos. Gere-os de novo com a mesma SCALE.</translation>
    </message>
    <message>
      <source>Not every raster says what scale it is on. Check that all share one.</source>
      <translation>Nem todos os rasters indicam a sua escala. Verifique se todos têm a mesma.</translation>
    </message>
    <message>
      <source>Only terrain, soil and classes carry over from today's rasters unasked. If another predictor does not change, give its raster in STATIC_PREDICTORS.</source>
      <translation>Só o relevo, o solo e as classes são reaproveitados dos rasters atuais sem que se peça. Se outro preditor não muda, forneça o seu raster em STATIC_PREDICTORS.</translation>
    </message>
    <message>
      <source>Predictors are paired as: {pairs}.</source>
      <translation>Os preditores são associados assim: {pairs}.</translation>
    </message>
    <message>
      <source>Carried over from today: {names}.</source>
      <translation>Reaproveitados do presente: {names}.</translation>
    </message>
    <message>
      <source>Resampled to today's grid: {names}.</source>
      <translation>Reamostrados para a grade atual: {names}.</translation>
    </message>
    <message>
      <source>{path} lacks {names}, which other scenarios change. Add what is missing, or leave this scenario out.</source>
      <translation>{path} não tem {names}, que outros cenários alteram. Adicione o que falta ou omita este cenário.</translation>
    </message>
    <message>
      <source>The model knows the classes of “{name}” only by their names ({classes}), and {path} has none of these. Give the raster these category names, or pair its codes with them in CLASS_CODES.</source>
      <translation>O modelo só conhece as classes de “{name}” pelos nomes ({classes}), e {path} não tem nenhum deles. Dê ao raster estes nomes de categorias, ou associe os seus códigos a eles em CLASS_CODES.</translation>
    </message>
    <message>
      <source>The classes of “{name}” are matched by their names.</source>
      <translation>As classes de “{name}” são associadas pelos nomes.</translation>
    </message>
    <message>
      <source>it has none of their names, and the model holds no points on it to compare</source>
      <translation>não tem nenhum dos seus nomes, e o modelo não contém pontos sobre ele para comparar</translation>
    </message>
    <message>
      <source>most of its cells have codes that the model has not seen</source>
      <translation>a maioria das suas células tem códigos que o modelo não viu</translation>
    </message>
    <message>
      <source>its codes differ at {share:.0%} of the model's background points ({moves})</source>
      <translation>os seus códigos diferem em {share:.0%} dos pontos de fundo do modelo ({moves})</translation>
    </message>
    <message>
      <source>it lacks {gone}, and has {added}</source>
      <translation>não tem {gone} e tem {added}</translation>
    </message>
    <message>
      <source>The classes of “{name}” in {path} may not be the model's: {reason}. Pair the model's classes with the raster's in CLASS_CODES, as in {name}:1=10, {name}:2=20. If the codes mean the same as in training, set CLASS_CODES={name}.</source>
      <translation>As classes de “{name}” em {path} podem não ser as do modelo: {reason}. Associe as classes do modelo às do raster em CLASS_CODES, como em {name}:1=10, {name}:2=20. Se os códigos significam o mesmo que no treino, defina CLASS_CODES={name}.</translation>
    </message>
    <message>
      <source>new classes in the categorical predictor “{name}”</source>
      <translation>classes novas no preditor categórico “{name}”</translation>
    </message>
    <message>
      <source>Check that it is the right layer, and that it was not resampled by averaging.</source>
      <translation>Verifique se é a camada certa e se não foi reamostrada pela média.</translation>
    </message>
    <message>
      <source>Cannot use {name}:{ours}={theirs} in CLASS_CODES. Put one of the model's classes first ({classes}), and name each of the raster's classes once.</source>
      <translation>Não é possível usar {name}:{ours}={theirs} em CLASS_CODES. Ponha primeiro uma das classes do modelo ({classes}) e indique cada classe do raster uma só vez.</translation>
    </message>
    <message>
      <source>Unsuitable in all</source>
      <translation>Inadequada em todos</translation>
    </message>
    <message>
      <source>Lost in all</source>
      <translation>Perdida em todos</translation>
    </message>
    <message>
      <source>Kept in all</source>
      <translation>Mantida em todos</translation>
    </message>
    <message>
      <source>Gained in all</source>
      <translation>Ganha em todos</translation>
    </message>
    <message>
      <source>Lost in some</source>
      <translation>Perdida em alguns</translation>
    </message>
    <message>
      <source>Gained in some</source>
      <translation>Ganha em alguns</translation>
    </message>
    <message>
      <source>Beyond reach</source>
      <translation>Fora do alcance</translation>
    </message>
    <message>
      <source>Within reach</source>
      <translation>Ao alcance</translation>
    </message>
    <message>
      <source>Range today</source>
      <translation>Distribuição atual</translation>
    </message>
    <message>
      <source>CANDIDATE names one candidate, and AVERAGE takes all. Set only one of them.</source>
      <translation>CANDIDATE indica um candidato, e AVERAGE usa todos. Defina só um dos dois.</translation>
    </message>
    <message>
      <source>This model is an ensemble, and so a mean already. Leave out AVERAGE; UNCERTAINTY then maps its members' spread.</source>
      <translation>Este modelo é um ensemble e, portanto, já é uma média. Omita AVERAGE; UNCERTAINTY mapeia então a dispersão dos seus membros.</translation>
    </message>
    <message>
      <source>This model file has no second fitted candidate to average. Leave out AVERAGE.</source>
      <translation>Este arquivo de modelo não tem um segundo candidato ajustado para a média. Omita AVERAGE.</translation>
    </message>
    <message>
      <source>No candidate has an AICc, so none has an Akaike weight. Use equal weights.</source>
      <translation>Nenhum candidato tem AICc, por isso nenhum tem peso de Akaike. Use pesos iguais.</translation>
    </message>
    <message>
      <source>An interval needs bootstrap replicates of {name}, and this model file has none. Give the output of nichetune:bootstrap, and use its selected candidate.</source>
      <translation>Um intervalo exige réplicas bootstrap de {name}, e este arquivo de modelo não tem nenhuma. Forneça a saída de nichetune:bootstrap e use o seu candidato selecionado.</translation>
    </message>
    <message>
      <source>replicates times background points</source>
      <translation>réplicas vezes pontos de fundo</translation>
    </message>
    <message>
      <source>Use another SCALE than the cumulative one, or fewer replicates.</source>
      <translation>Use uma SCALE diferente da cumulativa, ou menos réplicas.</translation>
    </message>
    <message>
      <source>Bootstrap replicates to map: {count:,}.</source>
      <translation>Réplicas bootstrap a mapear: {count:,}.</translation>
    </message>
    <message>
      <source>For the area's bootstrap interval, give the map's PREDICTORS.</source>
      <translation>Para o intervalo bootstrap da área, forneça os PREDICTORS do mapa.</translation>
    </message>
    <message>
      <source>The area's interval needs {path} as nichetune:predict wrote it, with the MODEL and the PREDICTORS that it was made from. Give those, or leave PREDICTORS out.</source>
      <translation>O intervalo da área exige {path} tal como nichetune:predict o gravou, com o MODEL e os PREDICTORS com que foi feito. Forneça-os, ou omita PREDICTORS.</translation>
    </message>
    <message>
      <source>95% interval of the area: {lower:,.2f} to {upper:,.2f} km².</source>
      <translation>Intervalo de 95% da área: {lower:,.2f} a {upper:,.2f} km².</translation>
    </message>
    <message>
      <source>No predictors are given. Give at least one raster.</source>
      <translation>Não foram fornecidos preditores. Forneça pelo menos um raster.</translation>
    </message>
    <message>
      <source>CLASS_CODES and the lists of bands need rasters. Give PREDICTORS, or omit them.</source>
      <translation>CLASS_CODES e as listas de bandas exigem rasters. Forneça PREDICTORS ou omita-os.</translation>
    </message>
    <message>
      <source>None of these is one of the predictors needed ({names}), so the static rasters would supply them all: {given}. Say which is which in PREDICTOR_NAMES.</source>
      <translation>Nenhum destes é um dos preditores necessários ({names}), por isso os rasters a reaproveitar forneceriam todos: {given}. Indique a correspondência em PREDICTOR_NAMES.</translation>
    </message>
    <message>
      <source>Carried over from the static rasters: {names}.</source>
      <translation>Reaproveitados dos rasters estáticos: {names}.</translation>
    </message>
    <message>
      <source>Not used: {given}.</source>
      <translation>Não usados: {given}.</translation>
    </message>
    <message>
      <source>“{name}” would be carried over from the static rasters, but the values of {layer} look like it. In PREDICTOR_NAMES, write {name}={handle} to use that band, or {name}={static} to carry it over.</source>
      <translation>“{name}” seria reaproveitado dos rasters estáticos, mas os valores de {layer} se parecem com ele. Em PREDICTOR_NAMES, escreva {name}={handle} para usar essa banda, ou {name}={static} para reaproveitá-lo.</translation>
    </message>
    <message>
      <source>CATEGORICAL_BANDS names “{band}”, but the model takes “{name}” as a quantity. Leave it out, or tune again with it.</source>
      <translation>CATEGORICAL_BANDS indica “{band}”, mas o modelo trata “{name}” como uma quantidade. Omita-a, ou calibre de novo com ela.</translation>
    </message>
    <message>
      <source>{path} has {count} bands. Give a raster of one band.</source>
      <translation>{path} tem {count} bandas. Forneça um raster de uma só banda.</translation>
    </message>
    <message>
      <source>The maps cut the world at different meridians. Put them on one grid with nichetune:alignpredictors.</source>
      <translation>Os mapas cortam o mundo em meridianos diferentes. Coloque-os na mesma grade com nichetune:alignpredictors.</translation>
    </message>
    <message>
      <source>cells in the box around the maps</source>
      <translation>células no retângulo em torno dos mapas</translation>
    </message>
    <message>
      <source>Use coarser maps, or maps of one region.</source>
      <translation>Use mapas de menor resolução, ou mapas da mesma região.</translation>
    </message>
    <message>
      <source>Some predictors are needed but not given: {missing}. Those given are: {given}. Add the missing ones, or say which is which in PREDICTOR_NAMES, as in {example}=name.</source>
      <translation>Há preditores necessários que não foram fornecidos: {missing}. Os fornecidos são: {given}. Adicione os que faltam, ou indique a correspondência em PREDICTOR_NAMES, como em {example}=nome.</translation>
    </message>
    <message>
      <source>{layer} matches several of the predictors needed: {names}. Give each its own, and say which is which in PREDICTOR_NAMES.</source>
      <translation>{layer} corresponde a vários dos preditores necessários: {names}. Dê a cada um o seu, e indique a correspondência em PREDICTOR_NAMES.</translation>
    </message>
    <message>
      <source>PREDICTOR_NAMES has “{name}”, which is not one of the predictors needed: {names}. Put the needed name first, as in needed=given.</source>
      <translation>PREDICTOR_NAMES contém “{name}”, que não é um dos preditores necessários: {names}. Ponha primeiro o nome necessário, como em necessário=fornecido.</translation>
    </message>
    <message>
      <source>PREDICTOR_NAMES has “{name}”, which is not among the predictors given: {given}.</source>
      <translation>PREDICTOR_NAMES contém “{name}”, que não está entre os preditores fornecidos: {given}.</translation>
    </message>
    <message>
      <source>The predictor “{name}” could be any of: {layers}. Leave the others out, or pick one in PREDICTOR_NAMES, as in {name}={example}.</source>
      <translation>O preditor “{name}” pode ser qualquer um destes: {layers}. Omita os outros, ou escolha um em PREDICTOR_NAMES, como em {name}={example}.</translation>
    </message>
    <message>
      <source>MESS needs the training samples, which this model file does not hold. Set COMPARE_WITH to 3, the training ranges alone, which finds the same novel places.</source>
      <translation>O MESS precisa das amostras de treino, que este arquivo de modelo não contém. Defina COMPARE_WITH como 3, apenas os intervalos de treino, que encontra os mesmos locais novos.</translation>
    </message>
    <message>
      <source>MESS needs the training records, which this model file does not hold. Set COMPARE_WITH to 2, the background.</source>
      <translation>O MESS precisa dos registros de treino, que este arquivo de modelo não contém. Defina COMPARE_WITH como 2, o fundo.</translation>
    </message>
    <message>
      <source>ExDet and MOP's distance need the training points themselves, and a hidden or imported model holds only their ranges or quantiles. Leave out EXDET and MOP, or use the full model. MOP_COUNT works with any model.</source>
      <translation>O ExDet e a distância do MOP exigem os próprios pontos de treino, e um modelo oculto ou importado só contém os seus intervalos ou quantis. Omita EXDET e MOP, ou use o modelo completo. MOP_COUNT funciona com qualquer modelo.</translation>
    </message>
    <message>
      <source>EXDET and MOP compare with points, not ranges. Set COMPARE_WITH to another option.</source>
      <translation>EXDET e MOP comparam com pontos, não com intervalos. Escolha outra opção em COMPARE_WITH.</translation>
    </message>
    <message>
      <source>EXDET and MOP need a continuous predictor that varies. Use MOP_COUNT instead.</source>
      <translation>EXDET e MOP exigem um preditor contínuo que varie. Use MOP_COUNT em vez deles.</translation>
    </message>
    <message>
      <source>Novelty</source>
      <translation>Novidade</translation>
    </message>
    <message>
      <source>Leave out OCCUPIED_PATCHES, or use a coarser map.</source>
      <translation>Omita OCCUPIED_PATCHES ou use um mapa de menor resolução.</translation>
    </message>
    <message>
      <source>joins of patches</source>
      <translation>junções de manchas</translation>
    </message>
    <message>
      <source>“{name}” ({seen} in training) and band {number} of {file} ({given})</source>
      <translation>“{name}” ({seen} no treino) e a banda {number} de {file} ({given})</translation>
    </message>
    <message>
      <source>Only a band's position suggests these pairs, and the values do not confirm them: {pairs}. Say which is which in PREDICTOR_NAMES, as in {name}=file.tif:2 for a file's second band.</source>
      <translation>Só a posição de uma banda sugere estes pares, e os valores não os confirmam: {pairs}. Indique a correspondência em PREDICTOR_NAMES, como em {name}=arquivo.tif:2 para a segunda banda de um arquivo.</translation>
    </message>
    <message>
      <source>Or give the STUDY_AREA of tuning, to compare there.</source>
      <translation>Ou forneça a STUDY_AREA da calibração, para comparar ali.</translation>
    </message>
    <message>
      <source>It has values in none of the cells that today's rasters have.</source>
      <translation>Não tem valores em nenhuma das células em que os rasters atuais os têm.</translation>
    </message>
    <message>
      <source>This rule needs the MODEL that made the map. Give it, or give a value.</source>
      <translation>Esta regra exige o MODEL que gerou o mapa. Forneça-o, ou forneça um valor.</translation>
    </message>
    <message>
      <source>No cell has a value in every map given. Check their extents and NoData.</source>
      <translation>Nenhuma célula tem valor em todos os mapas fornecidos. Verifique as extensões e o NoData.</translation>
    </message>
    <message>
      <source>OCCUPIED_PATCHES needs records. Give OCCURRENCES, or a MODEL that is neither hidden nor imported.</source>
      <translation>OCCUPIED_PATCHES exige registros. Forneça OCCURRENCES, ou um MODEL que não seja oculto nem importado.</translation>
    </message>
    <message>
      <source>No record lies on the map, so no patch would be kept. Check the records' CRS.</source>
      <translation>Nenhum registro fica no mapa, por isso nenhuma mancha seria mantida. Verifique o SRC dos registros.</translation>
    </message>
    <message>
      <source>Unsuitable</source>
      <translation>Inadequada</translation>
    </message>
    <message>
      <source>Suitable</source>
      <translation>Adequada</translation>
    </message>
    <message>
      <source>Unsuitable in both</source>
      <translation>Inadequada em ambos</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Perdida</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>Mantida</translation>
    </message>
    <message>
      <source>Gained</source>
      <translation>Ganha</translation>
    </message>
    <message>
      <source>{path} is not a binary map: it holds {value:.6g}, where only 0 and 1 may be. Make one with nichetune:threshold.</source>
      <translation>{path} não é um mapa binário: contém {value:.6g}, onde só pode haver 0 e 1. Gere um com nichetune:threshold.</translation>
    </message>
    <message>
      <source>{path} has no value in part of the ranges. Map novelty over the same area.</source>
      <translation>{path} não tem valores em parte das distribuições. Mapeie a novidade na mesma área.</translation>
    </message>
    <message>
      <source>The map has no CRS, so cells are counted, and areas are left empty.</source>
      <translation>O mapa não tem SRC, por isso as células são contadas e as áreas ficam vazias.</translation>
    </message>
    <message>
      <source>Cannot turn the range into polygons.</source>
      <translation>Não foi possível converter a distribuição em polígonos.</translation>
    </message>
    <message>
      <source>cell edges around the range</source>
      <translation>lados de células no contorno da distribuição</translation>
    </message>
    <message>
      <source>Leave out POLYGONS, or use a coarser map.</source>
      <translation>Omita POLYGONS ou use um mapa de menor resolução.</translation>
    </message>
    <message>
      <source>The maps are on different scales: {scales}. Put them all on one, or make each a range with nichetune:threshold.</source>
      <translation>Os mapas estão em escalas diferentes: {scales}. Coloque todos na mesma, ou converta cada um em distribuição com nichetune:threshold.</translation>
    </message>
    <message>
      <source>{path} has negative values, so it is no map of suitability or of a range. Check its NoData value.</source>
      <translation>{path} tem valores negativos, por isso não é um mapa de adequabilidade nem de distribuição. Verifique o seu valor NoData.</translation>
    </message>
    <message>
      <source>The projections have no value on the cells of today's maps. For another region, map each species with nichetune:predict and give those in INPUTS.</source>
      <translation>As projeções não têm valores nas células dos mapas atuais. Para outra região, mapeie cada espécie com nichetune:predict e forneça esses mapas em INPUTS.</translation>
    </message>
    <message>
      <source>up to {peak:.6g} ({path})</source>
      <translation>até {peak:.6g} ({path})</translation>
    </message>
    <message>
      <source>No maps are given. Give INPUTS or INPUT_FOLDER.</source>
      <translation>Não foram fornecidos mapas. Forneça INPUTS ou INPUT_FOLDER.</translation>
    </message>
    <message>
      <source>maps</source>
      <translation>mapas</translation>
    </message>
    <message>
      <source>Sum them in groups.</source>
      <translation>Some-os em grupos.</translation>
    </message>
    <message>
      <source>Copies, which are not counted: {names}.</source>
      <translation>Cópias, que não são contadas: {names}.</translation>
    </message>
    <message>
      <source>{species} (not validated)</source>
      <translation>{species} (sem validação)</translation>
    </message>
    <message>
      <source>{species} ({auc:.3f})</source>
      <translation>{species} ({auc:.3f})</translation>
    </message>
    <message>
      <source>No species reaches MIN_AUC: {names}. Lower it.</source>
      <translation>Nenhuma espécie atinge MIN_AUC: {names}. Reduza-o.</translation>
    </message>
    <message>
      <source>Left out for a validation AUC under {least:g}: {count:,} of {total:,} species: {names}.</source>
      <translation>Espécies excluídas por uma AUC de validação abaixo de {least:g}: {count:,} de {total:,}: {names}.</translation>
    </message>
    <message>
      <source>Weak models in the sum, by validation AUC: {count:,} of {total:,}: {names}. MIN_AUC leaves such models out.</source>
      <translation>Modelos fracos na soma, pela AUC de validação: {count:,} de {total:,}: {names}. MIN_AUC exclui esses modelos.</translation>
    </message>
    <message>
      <source>This rule needs each species' model, and {path} has no {file} beside it. Make the ranges with nichetune:threshold and sum those, or give a value.</source>
      <translation>Esta regra exige o modelo de cada espécie, e não há {file} junto a {path}. Gere as distribuições com nichetune:threshold e some-as, ou forneça um valor.</translation>
    </message>
    <message>
      <source>{path} does not say which model made it.</source>
      <translation>{path} não indica qual modelo o gerou.</translation>
    </message>
    <message>
      <source>MIN_AUC needs each map's own model beside it, as {file}.</source>
      <translation>MIN_AUC exige junto a cada mapa o seu próprio modelo, como {file}.</translation>
    </message>
    <message>
      <source>“{name}” has no values (in training: {seen})</source>
      <translation>“{name}” não tem valores (no treino: {seen})</translation>
    </message>
    <message>
      <source>No place has a value for every predictor: {reasons}. Check the NoData values, and any study area.</source>
      <translation>Nenhum local tem valor para todos os preditores: {reasons}. Verifique os valores NoData e a área de estudo, se houver.</translation>
    </message>
    <message>
      <source>their values lie in different places</source>
      <translation>os seus valores estão em locais diferentes</translation>
    </message>
    <message>
      <source>“{name}” spans {given} here and {seen} in training</source>
      <translation>“{name}” abrange {given} aqui e {seen} no treino</translation>
    </message>
    <message>
      <source>These predictors seem to be in other units than in training, such as tenths of a degree, kelvins or anomalies (changes from today): {ranges}. Convert them, adding today's values to anomalies, or correct PREDICTOR_NAMES.</source>
      <translation>Estes preditores parecem estar em unidades diferentes das do treino, como décimos de grau, kelvins ou anomalias (mudanças em relação ao presente): {ranges}. Converta-os, somando os valores atuais às anomalias, ou corrija PREDICTOR_NAMES.</translation>
    </message>
    <message>
      <source>Wholly outside the training range: {ranges}.</source>
      <translation>Totalmente fora do intervalo de treino: {ranges}.</translation>
    </message>
    <message>
      <source>“{name}” has classes that are new to the model in {count:,} of {total:,} places: {classes}. No class's effect is applied there.</source>
      <translation>“{name}” tem classes novas para o modelo em {count:,} de {total:,} locais: {classes}. Ali não se aplica o efeito de nenhuma classe.</translation>
    </message>
    <message>
      <source>“{name}” has a class that is new to the model in 1 of {total:,} places: {classes}. No class's effect is applied there.</source>
      <translation>“{name}” tem uma classe nova para o modelo em 1 de {total:,} locais: {classes}. Ali não se aplica o efeito de nenhuma classe.</translation>
    </message>
    <message>
      <source>“{name}” has a class that is new to the model in the only place: {classes}. No class's effect is applied there.</source>
      <translation>“{name}” tem uma classe nova para o modelo no único local: {classes}. Ali não se aplica o efeito de nenhuma classe.</translation>
    </message>
    <message>
      <source>To go on regardless, set ACCEPT_UNITS.</source>
      <translation>Para continuar mesmo assim, ative ACCEPT_UNITS.</translation>
    </message>
    <message>
      <source>No scenario is given. Give SCENARIOS or SCENARIO_FOLDER.</source>
      <translation>Nenhum cenário foi fornecido. Forneça SCENARIOS ou SCENARIO_FOLDER.</translation>
    </message>
    <message>
      <source>scenarios</source>
      <translation>cenários</translation>
    </message>
    <message>
      <source>Run them in groups.</source>
      <translation>Execute-os em grupos.</translation>
    </message>
    <message>
      <source>{path} is given twice. Give it once.</source>
      <translation>{path} foi fornecido duas vezes. Forneça-o uma só vez.</translation>
    </message>
    <message>
      <source>Found no raster in the folder {path}.</source>
      <translation>Nenhum raster foi encontrado na pasta {path}.</translation>
    </message>
    <message>
      <source>SCENARIO_TABLE needs a column “file” or “scenario”, and takes “gcm”, “ssp” and “period”. Its columns are: {names}.</source>
      <translation>SCENARIO_TABLE exige uma coluna “file” ou “scenario”, e aceita “gcm”, “ssp” e “period”. As suas colunas são: {names}.</translation>
    </message>
    <message>
      <source>“{name}” in SCENARIO_TABLE must name exactly one of the scenarios: {names}.</source>
      <translation>“{name}” em SCENARIO_TABLE deve indicar exatamente um dos cenários: {names}.</translation>
    </message>
    <message>
      <source>Two rows of SCENARIO_TABLE differ for {path}. Keep one.</source>
      <translation>Duas linhas de SCENARIO_TABLE diferem para {path}. Mantenha uma.</translation>
    </message>
    <message>
      <source>{first} and {second} are the same scenario, by their files, their names, or their climate model, pathway and period. Leave one out, or tell them apart in SCENARIO_TABLE.</source>
      <translation>{first} e {second} são o mesmo cenário, pelos arquivos, pelos nomes ou pelo modelo climático, trajetória e período. Omita um, ou distinga-os em SCENARIO_TABLE.</translation>
    </message>
    <message>
      <source>The model is of {own}, and these records are of {other}.</source>
      <translation>O modelo é de {own}, e estes registros são de {other}.</translation>
    </message>
    <message>
      <source>Check the files, or set SPECIES to test on them anyway.</source>
      <translation>Verifique os arquivos, ou defina SPECIES para testar com eles mesmo assim.</translation>
    </message>
    <message>
      <source>{name} marks only some rows as absent, so it cannot be ABSENCES. Give it as OCCURRENCES alone, where its absences count as such.</source>
      <translation>{name} marca só algumas linhas como ausentes, por isso não serve como ABSENCES. Forneça essa tabela apenas em OCCURRENCES, onde as suas ausências contam como tais.</translation>
    </message>
    <message>
      <source>test sites</source>
      <translation>locais de teste</translation>
    </message>
    <message>
      <source>No presence is left to test on. The log says why rows were dropped.</source>
      <translation>Não resta nenhuma presença para o teste. O log indica o motivo do descarte das linhas.</translation>
    </message>
    <message>
      <source>Without both sets of coordinates, training sites cannot be recognised. Any among these records inflate the scores.</source>
      <translation>Sem os dois conjuntos de coordenadas, não é possível reconhecer os locais de treino. Os que houver entre estes registros inflacionam as métricas.</translation>
    </message>
    <message>
      <source>{count} test sites are also training sites.</source>
      <translation>{count} locais de teste também são locais de treino.</translation>
    </message>
    <message>
      <source>1 test site is also a training site.</source>
      <translation>1 local de teste também é um local de treino.</translation>
    </message>
    <message>
      <source>Every presence lies where a training record does, so none is independent. Give other records, or set KEEP_TRAINING_SITES to use these all the same.</source>
      <translation>Todas as presenças ficam onde há um registro de treino, por isso nenhuma é independente. Forneça outros registros, ou ative KEEP_TRAINING_SITES para usar estes mesmo assim.</translation>
    </message>
    <message>
      <source>{count} test sites are left out for lying where a training record does. KEEP_TRAINING_SITES keeps them.</source>
      <translation>{count} locais de teste são excluídos por ficarem onde há um registro de treino. KEEP_TRAINING_SITES permite mantê-los.</translation>
    </message>
    <message>
      <source>1 test site is left out for lying where a training record does. KEEP_TRAINING_SITES keeps it.</source>
      <translation>1 local de teste é excluído por ficar onde há um registro de treino. KEEP_TRAINING_SITES permite mantê-lo.</translation>
    </message>
    <message>
      <source>Background: {tally}.</source>
      <translation>Fundo: {tally}.</translation>
    </message>
    <message>
      <source>No background point is usable ({tally}).</source>
      <translation>Nenhum ponto de fundo é utilizável ({tally}).</translation>
    </message>
    <message>
      <source>Background: the model's own {count} points.</source>
      <translation>Fundo: os {count} pontos do próprio modelo.</translation>
    </message>
    <message>
      <source>There is nothing to compare the presences with, since the model holds no background. Give PREDICTORS, BACKGROUND or ABSENCES.</source>
      <translation>Não há com que comparar as presenças, pois o modelo não contém fundo. Forneça PREDICTORS, BACKGROUND ou ABSENCES.</translation>
    </message>
    <message>
      <source>Without PREDICTORS, the values come from the fields of {name}.</source>
      <translation>Sem PREDICTORS, os valores vêm dos campos de {name}.</translation>
    </message>
    <message>
      <source>{path} was cut to an area drawn around records, so a map's outline would give them away. With HIDE_RECORDS, align the predictors to a wider region, and give that area to nichetune:tune as STUDY_AREA.</source>
      <translation>{path} foi recortado por uma área traçada em torno de registros, por isso o contorno de um mapa os revelaria. Com HIDE_RECORDS, alinhe os preditores em uma região mais ampla e forneça aquela área a nichetune:tune como STUDY_AREA.</translation>
    </message>
    <message>
      <source>Give the threshold as a number in VALUE, or choose another rule.</source>
      <translation>Forneça o limiar como número em VALUE, ou escolha outra regra.</translation>
    </message>
    <message>
      <source>VALUE is used only with the option “{option}”. Choose that, or leave VALUE empty.</source>
      <translation>VALUE só é usado com a opção “{option}”. Escolha-a ou deixe VALUE vazio.</translation>
    </message>
    <message>
      <source>{path} shows “{content}”, not suitability. Give a suitability map.</source>
      <translation>{path} mostra “{content}”, e não adequabilidade. Forneça um mapa de adequabilidade.</translation>
    </message>
    <message>
      <source>{path} says that it holds {scale} output, but reaches {peak:.6g}, so it has been rescaled. Make it again with nichetune:predict, or give the threshold as a value.</source>
      <translation>{path} diz conter saída {scale}, mas chega a {peak:.6g}, logo foi reescalado. Crie-o de novo com nichetune:predict ou dê o limiar como valor.</translation>
    </message>
    <message>
      <source>{path} is a map of another model ({other}, {other_id}) than this one ({species}, {own_id}). Give the model file that made the map.</source>
      <translation>{path} é um mapa de outro modelo ({other}, {other_id}), e não deste ({species}, {own_id}). Forneça o arquivo do modelo que gerou o mapa.</translation>
    </message>
    <message>
      <source>The threshold is from the records' scores in trees that did not see them.</source>
      <translation>O limiar vem dos valores dos registros em árvores que não os viram.</translation>
    </message>
    <message>
      <source>{path} does not say which model, candidate and scale made it. Make the map with nichetune:predict, or give the threshold as a value.</source>
      <translation>{path} não indica com que modelo, candidato e escala foi gerado. Gere o mapa com nichetune:predict, ou forneça o limiar como valor.</translation>
    </message>
    <message>
      <source>The records are hidden, so the threshold is an approximate one.</source>
      <translation>Os registros estão ocultos, por isso o limiar é aproximado.</translation>
    </message>
    <message>
      <source>Any threshold but a given value</source>
      <translation>Qualquer limiar que não seja um valor fornecido</translation>
    </message>
    <message>
      <source>{low:.6g} to {high:.6g}</source>
      <translation>{low:.6g} a {high:.6g}</translation>
    </message>
    <message>
      <source>Use a field with fewer, or select some of the zones.</source>
      <translation>Use um campo com menos, ou selecione algumas das zonas.</translation>
    </message>
    <message>
      <source>values of ZONE_FIELD</source>
      <translation>valores de ZONE_FIELD</translation>
    </message>
    <message>
      <source>Cannot merge the polygons of {name}.</source>
      <translation>Não foi possível unir os polígonos de {name}.</translation>
    </message>
    <message>
      <source>The zones ({zones}) do not overlap the maps ({maps}). Check their CRS.</source>
      <translation>As zonas ({zones}) não se sobrepõem aos mapas ({maps}). Verifique o seu SRC.</translation>
    </message>
    <message>
      <source>Joint Maxent learns from all species at once, so only nichetune:tunespecies can fit it, and no other step can fit it to one species. For this step, use a METHOD or MEMBERS without joint Maxent.</source>
      <translation>O Maxent conjunto aprende com todas as espécies ao mesmo tempo, por isso só nichetune:tunespecies pode ajustá-lo, e nenhuma outra etapa pode ajustá-lo a uma só espécie. Nesta etapa, use um METHOD ou MEMBERS sem o Maxent conjunto.</translation>
    </message>
    <message>
      <source>These models cannot be hidden: even rounded, they could single out a record, as a tree's leaves do. Use a METHOD or MEMBERS without trees, or omit HIDE_RECORDS.</source>
      <translation>Estes modelos não podem ser ocultados: mesmo arredondados, poderiam identificar um registro, como fazem as folhas de uma árvore. Use um METHOD ou MEMBERS sem árvores, ou omita HIDE_RECORDS.</translation>
    </message>
    <message>
      <source>We compared {count} candidates: {names}.</source>
      <translation>Comparamos {count} candidatos: {names}.</translation>
    </message>
    <message>
      <source>Suitability is the model's own score, from 0 to 1.</source>
      <translation>A adequabilidade é o valor do próprio modelo, de 0 a 1.</translation>
    </message>
    <message>
      <source>Each line is a number of leaves; fewer trees give simpler models.</source>
      <translation>Cada linha é um número de folhas; menos árvores dão modelos mais simples.</translation>
    </message>
    <message>
      <source>Most leaves in a tree</source>
      <translation>Máximo de folhas por árvore</translation>
    </message>
    <message>
      <source>Trees</source>
      <translation>Árvores</translation>
    </message>
    <message>
      <source>We fitted boosted regression trees ({paper}) with LightGBM, through {program}, with a learning rate of {rate:g} and a bag fraction of 0.75.</source>
      <translation>Ajustamos árvores de regressão impulsionadas ({paper}) com o LightGBM, por meio do {program}, com taxa de aprendizado de {rate:g} e fração de subamostragem de 0.75.</translation>
    </message>
    <message>
      <source>The background was weighted to equal the records in total.</source>
      <translation>O fundo foi ponderado para que o seu peso total igualasse o dos registros.</translation>
    </message>
    <message>
      <source>{trees} trees of {leaves} leaves</source>
      <translation>{trees} árvores de {leaves} folhas</translation>
    </message>
    <message>
      <source>We compared {count} candidates: every combination of leaves in a tree ({leaves}) and number of trees ({trees}).</source>
      <translation>Comparamos {count} candidatos: todas as combinações de folhas por árvore ({leaves}) e número de árvores ({trees}).</translation>
    </message>
    <message>
      <source>Suitability is the logistic function of the trees' sum.</source>
      <translation>A adequabilidade é a função logística da soma das árvores.</translation>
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
      <translation>PERCENTILES são os limites inferiores do envelope. Forneça valores de 0 a menos de 50.</translation>
    </message>
    <message>
      <source>no background point lies in the envelope</source>
      <translation>nenhum ponto de fundo fica no envelope</translation>
    </message>
    <message>
      <source>We fitted niche envelopes as implemented in elapid ({elapid}), through {program}. A place scores the share of the envelope's conditions that it meets.</source>
      <translation>Ajustamos envelopes de nicho conforme implementados no elapid ({elapid}), por meio do {program}. O valor de um local é a proporção das condições do envelope que ele satisfaz.</translation>
    </message>
    <message>
      <source>percentiles {ends}</source>
      <translation>percentis {ends}</translation>
    </message>
    <message>
      <source>Suitability is the share of the envelope's conditions that are met.</source>
      <translation>A adequabilidade é a proporção das condições do envelope que são satisfeitas.</translation>
    </message>
    <message>
      <source>We fitted Maxent models ({maxent}) as implemented in elapid ({elapid}), through {program}.</source>
      <translation>Ajustamos modelos Maxent ({maxent}) conforme implementados no elapid ({elapid}), por meio do {program}.</translation>
    </message>
    <message>
      <source>elapid's Maxent needs a continuous predictor</source>
      <translation>o Maxent do elapid exige um preditor contínuo</translation>
    </message>
    <message>
      <source>We built an ensemble with {program}: the equal mean of its members' predictions, each on its scale from 0 to 1. In any validation, all members were refitted to the same training data and their mean was scored as one model.</source>
      <translation>Construímos um ensemble com o {program}: a média simples das predições dos seus membros, cada uma na sua escala de 0 a 1. Em toda validação, todos os membros foram reajustados aos mesmos dados de treino, e a sua média foi avaliada como um só modelo.</translation>
    </message>
    <message>
      <source>Each member had NicheTune's default settings.</source>
      <translation>Cada membro teve a configuração padrão do NicheTune.</translation>
    </message>
    <message>
      <source>Maxent entered the ensemble as the mean of every combination of feature classes ({classes}) and regularisation multiplier ({multipliers}); the other members had NicheTune's default settings.</source>
      <translation>O Maxent entrou no ensemble como a média de todas as combinações de classes de feições ({classes}) e multiplicador de regularização ({multipliers}); os outros membros tiveram a configuração padrão do NicheTune.</translation>
    </message>
    <message>
      <source>Ensemble</source>
      <translation>Ensemble</translation>
    </message>
    <message>
      <source>the ensemble of {members}</source>
      <translation>o ensemble de {members}</translation>
    </message>
    <message>
      <source>the member {member} alone</source>
      <translation>só o membro {member}</translation>
    </message>
    <message>
      <source>Suitability is the mean of the members' own, each from 0 to 1.</source>
      <translation>A adequabilidade é a média das dos membros, cada uma de 0 a 1.</translation>
    </message>
    <message>
      <source>Trees with fewer leaves give smoother models.</source>
      <translation>Árvores com menos folhas dão modelos mais suaves.</translation>
    </message>
    <message>
      <source>We fitted random forests of {count} trees with LightGBM, through {program}. Each tree drew about 63% of the records, and each split chose among the square root of the number of predictors.</source>
      <translation>Ajustamos florestas aleatórias de {count} árvores com o LightGBM, por meio do {program}. Cada árvore sorteou cerca de 63% dos registros, e cada divisão escolheu entre a raiz quadrada do número de preditores.</translation>
    </message>
    <message>
      <source>The background was down-sampled, so that a tree drew about as many of its points as records ({paper}).</source>
      <translation>O fundo foi subamostrado, de modo que cada árvore sorteasse aproximadamente tantos pontos de fundo quanto registros ({paper}).</translation>
    </message>
    <message>
      <source>up to {leaves} leaves</source>
      <translation>até {leaves} folhas</translation>
    </message>
    <message>
      <source>a forest with up to {leaves} leaves a tree</source>
      <translation>uma floresta com até {leaves} folhas por árvore</translation>
    </message>
    <message>
      <source>Suitability is the share of presences in a place's leaf, averaged over the trees.</source>
      <translation>A adequabilidade é a proporção de presenças na folha de um local, na média das árvores.</translation>
    </message>
    <message>
      <source>We fitted a joint Maxent model (after {paper}) with {program}: the mean of {count} neural networks, whose two hidden layers of {units} units were shared by all species in the study. Any folds were made from the records of all species together, so that no withheld record trained the shared layers.</source>
      <translation>Ajustamos um modelo Maxent conjunto (segundo {paper}) com o {program}: a média de {count} redes neurais, cujas duas camadas ocultas de {units} unidades foram compartilhadas por todas as espécies do estudo. As dobras, quando usadas, foram formadas com os registros de todas as espécies juntas, de modo que nenhum registro reservado treinou as camadas compartilhadas.</translation>
    </message>
    <message>
      <source>joint Maxent</source>
      <translation>Maxent conjunto</translation>
    </message>
    <message>
      <source>Suitability is cloglog output.</source>
      <translation>A adequabilidade é a saída cloglog.</translation>
    </message>
    <message>
      <source>Use fewer folds.</source>
      <translation>Use menos dobras.</translation>
    </message>
    <message>
      <source>Lambdas files are imported, not tuned. Use nichetune:importlambdas.</source>
      <translation>Os arquivos lambdas são importados, não calibrados. Use nichetune:importlambdas.</translation>
    </message>
    <message>
      <source>linear</source>
      <translation>linear</translation>
    </message>
    <message>
      <source>quadratic</source>
      <translation>quadrática</translation>
    </message>
    <message>
      <source>hinge</source>
      <translation>hinge</translation>
    </message>
    <message>
      <source>product</source>
      <translation>produto</translation>
    </message>
    <message>
      <source>threshold</source>
      <translation>limiar</translation>
    </message>
    <message>
      <source>Each line is a set of feature classes; higher multipliers give simpler models.</source>
      <translation>Cada linha é um conjunto de classes de feições; multiplicadores mais altos dão modelos mais simples.</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Feições</translation>
    </message>
    <message>
      <source>Regularisation multiplier</source>
      <translation>Multiplicador de regularização</translation>
    </message>
    <message>
      <source>the fit missed optimality by {error:.1e}</source>
      <translation>o ajuste ficou a {error:.1e} da otimalidade</translation>
    </message>
    <message>
      <source>We fitted Maxent models ({maxent}), in the formulation of maxnet ({maxnet}), with {program}.</source>
      <translation>Ajustamos modelos Maxent ({maxent}), na formulação do maxnet ({maxnet}), com o {program}.</translation>
    </message>
    <message>
      <source>{classes}, multiplier {rm:g}</source>
      <translation>{classes}, multiplicador {rm:g}</translation>
    </message>
    <message>
      <source>{names} features ({classes}) with a regularisation multiplier of {rm:g}</source>
      <translation>feições do tipo {names} ({classes}) com multiplicador de regularização de {rm:g}</translation>
    </message>
    <message>
      <source>Following {enmeval}, we compared {count} candidates: every combination of feature classes ({sets}, where {key}) and regularisation multiplier ({multipliers}).</source>
      <translation>Seguindo {enmeval}, comparamos {count} candidatos: todas as combinações de classes de feições ({sets}, em que {key}) e multiplicador de regularização ({multipliers}).</translation>
    </message>
    <message>
      <source>Only one multiplier was tried.</source>
      <translation>Só foi testado um multiplicador.</translation>
    </message>
    <message>
      <source>A value other than {rm:g} may do better. Give several in MULTIPLIERS.</source>
      <translation>Um valor diferente de {rm:g} pode ser melhor. Forneça vários em MULTIPLIERS.</translation>
    </message>
    <message>
      <source>The best multiplier is at the edge of the grid.</source>
      <translation>O melhor multiplicador está no limite da grade.</translation>
    </message>
    <message>
      <source>{rm:g} is the lowest that was tried. Tune again with lower ones too.</source>
      <translation>{rm:g} é o mais baixo que foi testado. Calibre de novo incluindo valores mais baixos.</translation>
    </message>
    <message>
      <source>{rm:g} is the highest that was tried. Tune again with higher ones too.</source>
      <translation>{rm:g} é o mais alto que foi testado. Calibre de novo incluindo valores mais altos.</translation>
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
      <translation>Envelope de nicho (elapid)</translation>
    </message>
    <message>
      <source>Random forest (LightGBM)</source>
      <translation>Floresta aleatória (LightGBM)</translation>
    </message>
    <message>
      <source>Boosted trees (LightGBM)</source>
      <translation>Árvores impulsionadas (LightGBM)</translation>
    </message>
    <message>
      <source>Ensemble of methods</source>
      <translation>Ensemble de métodos</translation>
    </message>
    <message>
      <source>Joint Maxent (many species only)</source>
      <translation>Maxent conjunto (só com várias espécies)</translation>
    </message>
    <message>
      <source>Unknown method “{name}”. Use one of: {names}.</source>
      <translation>Método desconhecido: “{name}”. Use um destes: {names}.</translation>
    </message>
    <message>
      <source>MEMBERS is for an ensemble. Set METHOD to 5, or leave MEMBERS empty.</source>
      <translation>MEMBERS é para um ensemble. Defina METHOD como 5, ou deixe MEMBERS vazio.</translation>
    </message>
    <message>
      <source>MEMBERS is “{given}”, but an ensemble needs two or more of these names: {names}.</source>
      <translation>MEMBERS é “{given}”, mas um ensemble exige dois ou mais destes nomes: {names}.</translation>
    </message>
    <message>
      <source>Fitting a random forest or boosted trees</source>
      <translation>O ajuste de uma floresta aleatória ou de árvores impulsionadas</translation>
    </message>
    <message>
      <source>Four blocks need four records, but there are {count}. Add records.</source>
      <translation>Quatro blocos exigem quatro registros, mas há {count}. Adicione registros.</translation>
    </message>
    <message>
      <source>Four blocks need four records, but there is 1. Add records.</source>
      <translation>Quatro blocos exigem quatro registros, mas há 1. Adicione registros.</translation>
    </message>
    <message>
      <source>FOLD_BUFFER needs folds. Choose a partition, or leave it at 0.</source>
      <translation>FOLD_BUFFER exige dobras. Escolha uma partição ou deixe-o em 0.</translation>
    </message>
    <message>
      <source>FOLD_BUFFER needs coordinates for the records and the background. Add longitude and latitude columns, or leave it at 0.</source>
      <translation>FOLD_BUFFER exige coordenadas dos registros e do fundo. Adicione as colunas longitude e latitude, ou deixe-o em 0.</translation>
    </message>
    <message>
      <source>FOLD_BUFFER cannot be measured: some points are not on the globe. Check their CRS.</source>
      <translation>Não é possível medir FOLD_BUFFER: alguns pontos não estão no globo. Verifique o seu SRC.</translation>
    </message>
    <message>
      <source>distances for a buffer (folds times points)</source>
      <translation>distâncias para um buffer (dobras vezes pontos)</translation>
    </message>
    <message>
      <source>Use fewer folds or background points.</source>
      <translation>Use menos dobras ou pontos de fundo.</translation>
    </message>
    <message>
      <source>FINE_FACTOR must be at least 1, and COARSE_FACTOR at least 2.</source>
      <translation>FINE_FACTOR deve ser pelo menos 1, e COARSE_FACTOR pelo menos 2.</translation>
    </message>
    <message>
      <source>The checkerboard has {count:,} squares, so the preview shows only the {shown:,} that hold points or lie near records. Unedited, it still serves as FOLD_REGIONS everywhere.</source>
      <translation>O xadrez tem {count:,} quadrados, por isso a pré-visualização mostra só os {shown:,} que contêm pontos ou ficam perto de registros. Se não for editada, continua a servir como FOLD_REGIONS em toda a área.</translation>
    </message>
    <message>
      <source>A checkerboard is made of raster cells. Give PREDICTORS, or choose block folds.</source>
      <translation>Um xadrez é feito de células de raster. Forneça PREDICTORS ou escolha dobras em blocos.</translation>
    </message>
    <message>
      <source>the number of places with records</source>
      <translation>o número de locais com registros</translation>
    </message>
    <message>
      <source>A partition into geographic clusters</source>
      <translation>Uma partição em agrupamentos geográficos</translation>
    </message>
    <message>
      <source>{table} holds folds ({schemes}), which are not used: new ones are made ({used}). Set PARTITION to 5 to use them.</source>
      <translation>{table} contém dobras ({schemes}), que não são usadas: são criadas novas ({used}). Defina PARTITION como 5 para usá-las.</translation>
    </message>
    <message>
      <source>The folds of {table} have a buffer, but its column {column} is gone. Set FOLD_BUFFER.</source>
      <translation>As dobras de {table} têm um buffer, mas a sua coluna {column} desapareceu. Defina FOLD_BUFFER.</translation>
    </message>
    <message>
      <source>{table} holds folds with a buffer of {metres} m, which this partition would ignore. Set PARTITION to 5 (from a fold field) to use them, or set FOLD_BUFFER, or give the records without folds.</source>
      <translation>{table} contém dobras com um buffer de {metres} m, que esta partição ignoraria. Defina PARTITION como 5 (de um campo de dobras) para usá-las, ou defina FOLD_BUFFER, ou forneça os registros sem dobras.</translation>
    </message>
    <message>
      <source>The folds need one buffer, but the column {column} of {table} says {metres} m and FOLD_BUFFER is {asked:.10g}. Leave FOLD_BUFFER at 0 to use the column's one value, or remove the column.</source>
      <translation>As dobras exigem um único buffer, mas a coluna {column} de {table} indica {metres} m e FOLD_BUFFER é {asked:.10g}. Deixe FOLD_BUFFER em 0 para usar o valor único da coluna, ou remova a coluna.</translation>
    </message>
    <message>
      <source>By distance, this test is easier than the map's task, so its scores may be too high.</source>
      <translation>Pelas distâncias, este teste é mais fácil do que a tarefa do mapa, por isso as suas métricas podem ser altas demais.</translation>
    </message>
    <message>
      <source>By distance, this test is about as hard as the map's task.</source>
      <translation>Pelas distâncias, este teste tem dificuldade parecida com a da tarefa do mapa.</translation>
    </message>
    <message>
      <source>By distance, this test is harder than the map's task, so its scores may be too low.</source>
      <translation>Pelas distâncias, este teste é mais difícil do que a tarefa do mapa, por isso as suas métricas podem ser baixas demais.</translation>
    </message>
    <message>
      <source>Withheld records lie a median of {distance} from the nearest training record.</source>
      <translation>Os registros reservados ficam a uma mediana de {distance} do registro de treino mais próximo.</translation>
    </message>
    <message>
      <source>The map's cells lie {distance} from the nearest record.</source>
      <translation>As células do mapa ficam a {distance} do registro mais próximo.</translation>
    </message>
    <message>
      <source>The background lies {distance} from the nearest record.</source>
      <translation>O fundo fica a {distance} do registro mais próximo.</translation>
    </message>
    <message>
      <source>Without rasters the background stands for the map, which holds only if it covers the map evenly: a target group does not.</source>
      <translation>Sem rasters, o fundo representa o mapa, o que só vale se ele o cobrir de modo uniforme: um grupo-alvo não o faz.</translation>
    </message>
    <message>
      <source>This partition measures in metres, which needs a CRS. Give the layers their CRS, set POINTS_CRS for a table, or choose block folds.</source>
      <translation>Esta partição mede em metros, o que exige um SRC. Dê às camadas o seu SRC, defina POINTS_CRS para uma tabela ou escolha dobras em blocos.</translation>
    </message>
    <message>
      <source>Some records are not on the globe. Check their CRS.</source>
      <translation>Alguns registros não ficam no globo. Verifique o seu SRC.</translation>
    </message>
    <message>
      <source>Environmental clusters need a continuous predictor that varies over the records. Add one to PREDICTORS, or choose another partition.</source>
      <translation>Os agrupamentos ambientais exigem um preditor contínuo que varie entre os registros. Adicione um a PREDICTORS ou escolha outra partição.</translation>
    </message>
    <message>
      <source>Only one continuous predictor varies, so each fold is a stretch of “{name}” that its models never see.</source>
      <translation>Só um preditor contínuo varia, por isso cada dobra é um trecho de “{name}” que os seus modelos nunca veem.</translation>
    </message>
    <message>
      <source>the number of records with different conditions</source>
      <translation>o número de registros com condições diferentes</translation>
    </message>
    <message>
      <source>fold {label}: {share:.0%} ({m}/{n})</source>
      <translation>dobra {label}: {share:.0%} ({m}/{n})</translation>
    </message>
    <message>
      <source>Extrapolation: records outside the predictor ranges of the other folds' records: {shares}.</source>
      <translation>Extrapolação: registros fora dos intervalos dos preditores nos registros das outras dobras: {shares}.</translation>
    </message>
    <message>
      <source>Outside the ranges of the training records and background together, where a model is clamped: {shares}.</source>
      <translation>Fora dos intervalos do conjunto de registros e fundo de treino, onde se aplica o clamping: {shares}.</translation>
    </message>
    <message>
      <source>This model file does not hold its folds' buffers. Use a model made without HIDE_RECORDS.</source>
      <translation>Este arquivo de modelo não contém os buffers das suas dobras. Use um modelo criado sem HIDE_RECORDS.</translation>
    </message>
    <message>
      <source>Spatial folds need coordinates for the records and the background. Add longitude and latitude columns, set X_FIELD and Y_FIELD, or choose random folds.</source>
      <translation>As dobras espaciais exigem coordenadas dos registros e do fundo. Adicione as colunas longitude e latitude, defina X_FIELD e Y_FIELD, ou escolha dobras aleatórias.</translation>
    </message>
    <message>
      <source>K is {k}, but must be from {least} to {why}, {most}.</source>
      <translation>K vale {k}, mas deve estar entre {least} e {why}, {most}.</translation>
    </message>
    <message>
      <source>Choose a smaller K.</source>
      <translation>Escolha um K menor.</translation>
    </message>
    <message>
      <source>With fewer than {count} records, jackknife folds are recommended.</source>
      <translation>Com menos de {count} registros, recomendam-se dobras jackknife.</translation>
    </message>
    <message>
      <source>No folds: the candidates are not cross-validated.</source>
      <translation>Sem dobras: não há validação cruzada dos candidatos.</translation>
    </message>
    <message>
      <source>{count} of one record each</source>
      <translation>{count}, com um registro cada</translation>
    </message>
    <message>
      <source>fold {label}: {n} records and {m} background</source>
      <translation>dobra {label}: {n} registros e {m} pontos de fundo</translation>
    </message>
    <message>
      <source>fold {label}: 1 record and {m} background</source>
      <translation>dobra {label}: 1 registro e {m} pontos de fundo</translation>
    </message>
    <message>
      <source>fold {label}: {n} records and 1 background</source>
      <translation>dobra {label}: {n} registros e 1 ponto de fundo</translation>
    </message>
    <message>
      <source>fold {label}: 1 record and 1 background</source>
      <translation>dobra {label}: 1 registro e 1 ponto de fundo</translation>
    </message>
    <message>
      <source>fold {label}: {n} records</source>
      <translation>dobra {label}: {n} registros</translation>
    </message>
    <message>
      <source>fold {label}: 1 record</source>
      <translation>dobra {label}: 1 registro</translation>
    </message>
    <message>
      <source>Folds ({scheme}): {sizes}.</source>
      <translation>Dobras ({scheme}): {sizes}.</translation>
    </message>
    <message>
      <source>Empty folds, with no records: {labels}. They are skipped, and their background is never withheld.</source>
      <translation>Dobras vazias, sem registros: {labels}. São ignoradas, e o seu fundo nunca é reservado.</translation>
    </message>
    <message>
      <source>{count} background points are in no fold, and are never withheld.</source>
      <translation>{count} pontos de fundo não estão em nenhuma dobra e nunca são reservados.</translation>
    </message>
    <message>
      <source>1 background point is in no fold, and is never withheld.</source>
      <translation>1 ponto de fundo não está em nenhuma dobra e nunca é reservado.</translation>
    </message>
    <message>
      <source>The buffer of {metres:.10g} m takes a further {records:.1f} records (at most {most}) and {background:.1f} background points out of a fold's training, on average.</source>
      <translation>O buffer de {metres:.10g} m retira do treino de uma dobra, em média, mais {records:.1f} registros (no máximo {most}) e {background:.1f} pontos de fundo.</translation>
    </message>
    <message>
      <source>Too few records or no background are left to train on in fold {labels}, which tune will skip. Choose another partition, smaller squares or a smaller buffer.</source>
      <translation>Restam registros insuficientes ou nenhum fundo para o treino na dobra {labels}, que a calibração vai ignorar. Escolha outra partição, quadrados menores ou um buffer menor.</translation>
    </message>
    <message>
      <source>the number of records less two</source>
      <translation>o número de registros menos dois</translation>
    </message>
    <message>
      <source>Distance-matched folds need the map's cells. Give PREDICTORS.</source>
      <translation>As dobras de distâncias igualadas exigem as células do mapa. Forneça PREDICTORS.</translation>
    </message>
    <message>
      <source>The records lie in too few places for {k} distance-matched folds, none with over half of them. Thin them with nichetune:thinoccurrences, or choose other folds.</source>
      <translation>Os registros ficam em poucos locais para formar {k} dobras de distâncias igualadas sem que nenhuma tenha mais da metade. Faça a rarefação com nichetune:thinoccurrences ou escolha outras dobras.</translation>
    </message>
    <message>
      <source>Cannot measure the polygons of the folds.</source>
      <translation>Não foi possível medir os polígonos das dobras.</translation>
    </message>
    <message>
      <source>The rule column of the fold regions is damaged. Partition again.</source>
      <translation>A coluna rule das regiões de dobras está danificada. Particione de novo.</translation>
    </message>
    <message>
      <source>Cannot draw the folds.</source>
      <translation>Não foi possível desenhar as dobras.</translation>
    </message>
    <message>
      <source>The preview</source>
      <translation>A pré-visualização</translation>
    </message>
    <message>
      <source>The best match merged {count:.0f} clusters of records.</source>
      <translation>A melhor correspondência uniu {count:.0f} agrupamentos de registros.</translation>
    </message>
    <message>
      <source>The records were no nearer to each other than the mapped area was to them (one-sided Kolmogorov-Smirnov test, p ≥ 0.05), so kNNDM gave random folds.</source>
      <translation>Os registros não estavam mais próximos entre si do que a área mapeada estava deles (teste unilateral de Kolmogorov-Smirnov, p ≥ 0.05), por isso o kNNDM deu dobras aleatórias.</translation>
    </message>
    <message>
      <source>The blocks' side was set to {side}.</source>
      <translation>O lado dos blocos foi fixado em {side}.</translation>
    </message>
    <message>
      <source>The blocks' side, {side}, was the median range of the continuous predictors' variograms.</source>
      <translation>O lado dos blocos, {side}, foi a mediana do alcance dos variogramas dos preditores contínuos.</translation>
    </message>
    <message>
      <source>The blocks' side was {side}. The median range of the continuous predictors' variograms was {range}, but blocks that large left a fold with under half its share of the records.</source>
      <translation>O lado dos blocos foi {side}. A mediana do alcance dos variogramas dos preditores contínuos foi {range}, mas blocos tão grandes deixavam uma dobra com menos da metade dos registros que lhe caberiam.</translation>
    </message>
    <message>
      <source>They came from the partition “{name}”.</source>
      <translation>Vieram da partição “{name}”.</translation>
    </message>
    <message>
      <source>Block</source>
      <translation>Blocos</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records into four spatial blocks with about equal numbers of records, {cuts}.</source>
      <translation>Para a validação cruzada, dividimos os registros em quatro blocos espaciais com números aproximadamente iguais de registros, {cuts}.</translation>
    </message>
    <message>
      <source>split by latitude and then by longitude</source>
      <translation>separados por latitude e depois por longitude</translation>
    </message>
    <message>
      <source>split by longitude and then by latitude</source>
      <translation>separados por longitude e depois por latitude</translation>
    </message>
    <message>
      <source>in bands of latitude</source>
      <translation>em faixas de latitude</translation>
    </message>
    <message>
      <source>in bands of longitude</source>
      <translation>em faixas de longitude</translation>
    </message>
    <message>
      <source>Checkerboard 1 (two folds)</source>
      <translation>Xadrez 1 (duas dobras)</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records into two folds by a checkerboard with squares of {fine} × {fine} cells.</source>
      <translation>Para a validação cruzada, dividimos os registros em duas dobras segundo um padrão de xadrez com quadrados de {fine} × {fine} células.</translation>
    </message>
    <message>
      <source>Checkerboard 2 (four folds)</source>
      <translation>Xadrez 2 (quatro dobras)</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records into four folds by two nested checkerboards, with squares of {fine} × {fine} and {coarse} × {coarse} cells.</source>
      <translation>Para a validação cruzada, dividimos os registros em quatro dobras segundo dois padrões de xadrez aninhados, com quadrados de {fine} × {fine} e {coarse} × {coarse} células.</translation>
    </message>
    <message>
      <source>Random k-fold</source>
      <translation>k dobras aleatórias</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records at random into {count} folds.</source>
      <translation>Para a validação cruzada, dividimos os registros ao acaso em {count} dobras.</translation>
    </message>
    <message>
      <source>Jackknife (leave one out)</source>
      <translation>Jackknife (deixar um de fora)</translation>
    </message>
    <message>
      <source>For cross-validation we withheld each of the {count} records in turn (jackknife).</source>
      <translation>Para a validação cruzada, reservamos cada um dos {count} registros, um de cada vez (jackknife).</translation>
    </message>
    <message>
      <source>From a fold field or fold regions</source>
      <translation>De um campo ou de regiões de dobras</translation>
    </message>
    <message>
      <source>For cross-validation we used {count} predefined folds.</source>
      <translation>Para a validação cruzada, usamos {count} dobras predefinidas.</translation>
    </message>
    <message>
      <source>For cross-validation we used 1 predefined fold.</source>
      <translation>Para a validação cruzada, usamos 1 dobra predefinida.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Nenhuma</translation>
    </message>
    <message>
      <source>The models were not cross-validated.</source>
      <translation>Os modelos não foram submetidos a validação cruzada.</translation>
    </message>
    <message>
      <source>Distance-matched (kNNDM)</source>
      <translation>Distâncias igualadas (kNNDM)</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records into {count} folds by k-fold nearest neighbour distance matching (kNNDM; {source}), which matches the distances from withheld to training records to those from the mapped area to the records.</source>
      <translation>Para a validação cruzada, dividimos os registros em {count} dobras por correspondência de distâncias ao vizinho mais próximo (kNNDM; {source}), que iguala as distâncias dos registros reservados aos de treino às da área mapeada aos registros.</translation>
    </message>
    <message>
      <source>Sized blocks</source>
      <translation>Blocos de tamanho definido</translation>
    </message>
    <message>
      <source>For cross-validation we dealt square blocks to {count} folds, with numbers of records as even as could be found ({source}).</source>
      <translation>Para a validação cruzada, distribuímos blocos quadrados em {count} dobras, com os números de registros mais equilibrados que foi possível encontrar ({source}).</translation>
    </message>
    <message>
      <source>Environmental clusters</source>
      <translation>Agrupamentos ambientais</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records into {count} environmental clusters, by k-means on the standardised continuous predictors ({source}).</source>
      <translation>Para a validação cruzada, dividimos os registros em {count} agrupamentos ambientais, por k-médias sobre os preditores contínuos padronizados ({source}).</translation>
    </message>
    <message>
      <source>For cross-validation we divided the records into {count} geographic clusters by k-means.</source>
      <translation>Para a validação cruzada, dividimos os registros em {count} agrupamentos geográficos por k-médias.</translation>
    </message>
    <message>
      <source>FOLD_FIELD or FOLD_REGIONS is given, but the partition is another. Set PARTITION to 5 (from a fold field or fold regions), or leave them out.</source>
      <translation>FOLD_FIELD ou FOLD_REGIONS foi fornecido, mas a partição é outra. Defina PARTITION como 5 (de um campo ou de regiões de dobras), ou omita-os.</translation>
    </message>
    <message>
      <source>The presences have folds, but the absences have none. Label them too, or give FOLD_REGIONS.</source>
      <translation>As presenças têm dobras, mas as ausências não. Rotule-as também, ou forneça FOLD_REGIONS.</translation>
    </message>
    <message>
      <source>Folds from a field or from regions cannot be made anew. Choose another partition.</source>
      <translation>As dobras de um campo ou de regiões não podem ser refeitas. Escolha outra partição.</translation>
    </message>
    <message>
      <source>BLOCK_SIZE is not used. Set PARTITION to 8 for squares of that size.</source>
      <translation>BLOCK_SIZE não é usado. Defina PARTITION como 8 para obter quadrados desse tamanho.</translation>
    </message>
    <message>
      <source>K is {k}, but must be from 2 to the number of records, {count}.</source>
      <translation>K é {k}, mas deve estar entre 2 e o número de registros, {count}.</translation>
    </message>
    <message>
      <source>The records ({records}) and the background ({background}) do not overlap, so blocks cannot divide both. Check their CRSs, and that x and y are not swapped.</source>
      <translation>Os registros ({records}) e o fundo ({background}) não se sobrepõem, por isso os blocos não podem dividir ambos. Verifique os seus SRC e se x e y não estão trocados.</translation>
    </message>
    <message>
      <source>The squares are too small to draw over so large an area, so the preview is rough. Together with the records' folds, it is still exact as FOLD_REGIONS.</source>
      <translation>Os quadrados são pequenos demais para desenhar em uma área tão grande, por isso a pré-visualização é aproximada. Junto com as dobras dos registros, continua exata como FOLD_REGIONS.</translation>
    </message>
    <message>
      <source>the number of records</source>
      <translation>o número de registros</translation>
    </message>
    <message>
      <source>BLOCK_SIZE is {side:g}. Give metres, not degrees.</source>
      <translation>BLOCK_SIZE vale {side:g}. Forneça metros, não graus.</translation>
    </message>
    <message>
      <source>Squares of {side} cannot divide the records into {k} folds: {count} hold records, and one holds {most}. Set a smaller BLOCK_SIZE or K, or thin the records.</source>
      <translation>Quadrados de {side} não conseguem dividir os registros em {k} dobras: {count} contêm registros, e um contém {most}. Reduza BLOCK_SIZE ou K, ou faça a rarefação dos registros.</translation>
    </message>
    <message>
      <source>Squares of {side} cannot divide the records into {k} folds: one square holds all {most}. Set a smaller BLOCK_SIZE or K, or thin the records.</source>
      <translation>Quadrados de {side} não conseguem dividir os registros em {k} dobras: um só quadrado contém todos os {most}. Reduza BLOCK_SIZE ou K, ou faça a rarefação dos registros.</translation>
    </message>
    <message>
      <source>The squares' size is estimated from continuous predictors, and none is given that varies. Add one to PREDICTORS, or set BLOCK_SIZE in metres.</source>
      <translation>O tamanho dos quadrados é estimado a partir de preditores contínuos, e não foi fornecido nenhum que varie. Adicione um a PREDICTORS ou defina BLOCK_SIZE em metros.</translation>
    </message>
    <message>
      <source>There are too few cells to estimate the squares' size. Set BLOCK_SIZE in metres.</source>
      <translation>Há poucas células para estimar o tamanho dos quadrados. Defina BLOCK_SIZE em metros.</translation>
    </message>
    <message>
      <source>Ranges of autocorrelation: {ranges}.</source>
      <translation>Alcances da autocorrelação: {ranges}.</translation>
    </message>
    <message>
      <source>{name} shows only some squares of a fine checkerboard, and has been edited, filtered or reprojected since. Give the PREVIEW as it was written, or choose the checkerboard in PARTITION.</source>
      <translation>{name} mostra só alguns quadrados de um xadrez fino e foi depois editada, filtrada ou reprojetada. Forneça a PREVIEW tal como foi gravada, ou escolha o xadrez em PARTITION.</translation>
    </message>
    <message>
      <source>The folds {first} and {second} of {name} overlap at {x:.8g}, {y:.8g}. Give each place one fold.</source>
      <translation>As dobras {first} e {second} de {name} sobrepõem-se em {x:.8g}, {y:.8g}. Atribua uma só dobra a cada local.</translation>
    </message>
    <message>
      <source>{name} was edited, or made from other records or predictors, so its polygons count as drawn. Near their edges, folds can differ from the partition's.</source>
      <translation>{name} foi editada, ou feita com outros registros ou preditores, por isso os seus polígonos contam tal como estão desenhados. Perto das bordas, as dobras podem diferir das da partição.</translation>
    </message>
    <message>
      <source>All records are in one fold. Give at least two folds.</source>
      <translation>Todos os registros estão na mesma dobra. Forneça pelo menos duas dobras.</translation>
    </message>
    <message>
      <source>{count} points lie in another fold of {regions} than their own (rows {rows} of {table}). Give the outputs of one partition, made with the same predictors as here, or points without a fold column.</source>
      <translation>{count} pontos ficam em uma dobra de {regions} diferente da sua (linhas {rows} de {table}). Forneça as saídas de uma só partição, feita com os mesmos preditores usados aqui, ou pontos sem coluna de dobras.</translation>
    </message>
    <message>
      <source>1 point lies in another fold of {regions} than its own (row {rows} of {table}). Give the outputs of one partition, made with the same predictors as here, or points without a fold column.</source>
      <translation>1 ponto fica em uma dobra de {regions} diferente da sua (linha {rows} de {table}). Forneça as saídas de uma só partição, feita com os mesmos preditores usados aqui, ou pontos sem coluna de dobras.</translation>
    </message>
    <message>
      <source>{count} points have no fold (rows {rows} of {table}). Label every one, or give the partition the same predictors, study area and species as here.</source>
      <translation>{count} pontos não têm dobra (linhas {rows} de {table}). Rotule todos, ou forneça à partição os mesmos preditores, área de estudo e espécie usados aqui.</translation>
    </message>
    <message>
      <source>1 point has no fold (row {rows} of {table}). Label every one, or give the partition the same predictors, study area and species as here.</source>
      <translation>1 ponto não tem dobra (linha {rows} de {table}). Rotule todos, ou forneça à partição os mesmos preditores, área de estudo e espécie usados aqui.</translation>
    </message>
    <message>
      <source>No background point lies in FOLD_REGIONS. Give regions that cover the study area.</source>
      <translation>Nenhum ponto de fundo fica em FOLD_REGIONS. Forneça regiões que cubram a área de estudo.</translation>
    </message>
    <message>
      <source>The records' folds are spatial, but no background point has a fold, so none would be withheld. Give the partition's PREVIEW as FOLD_REGIONS, or its OUTPUT_BACKGROUND as BACKGROUND.</source>
      <translation>As dobras dos registros são espaciais, mas nenhum ponto de fundo tem dobra, por isso nenhum seria reservado. Forneça a PREVIEW da partição como FOLD_REGIONS, ou o seu OUTPUT_BACKGROUND como BACKGROUND.</translation>
    </message>
    <message>
      <source>The background's folds ({background}) are not the records' ({records}). Give both from one partition.</source>
      <translation>As dobras do fundo ({background}) não são as dos registros ({records}). Forneça ambos da mesma partição.</translation>
    </message>
    <message>
      <source>No cell has a value in every predictor (cells with values: {counts}). Check the rasters' CRSs and NoData values, and the study area.</source>
      <translation>Nenhuma célula tem valor em todos os preditores (células com valores: {counts}). Verifique os SRC e os valores NoData dos rasters, e a área de estudo.</translation>
    </message>
    <message>
      <source>Valid cells: {count}.</source>
      <translation>Células válidas: {count}.</translation>
    </message>
    <message>
      <source>Cells with values: {counts}.</source>
      <translation>Células com valores: {counts}.</translation>
    </message>
    <message>
      <source>Grid: {width} by {height} cells of {cell_width:.8g} by {cell_height:.8g} ({crs}).</source>
      <translation>Grade: {width} por {height} células de {cell_width:.8g} por {cell_height:.8g} ({crs}).</translation>
    </message>
    <message>
      <source>Copied cell for cell: {names}.</source>
      <translation>Copiados célula a célula: {names}.</translation>
    </message>
    <message>
      <source>Taken from the nearest cell: {names}.</source>
      <translation>Obtidos da célula mais próxima: {names}.</translation>
    </message>
    <message>
      <source>Interpolated bilinearly: {names}.</source>
      <translation>Interpolados bilinearmente: {names}.</translation>
    </message>
    <message>
      <source>Averaged over the finer cells: {names}.</source>
      <translation>Com a média das células menores: {names}.</translation>
    </message>
    <message>
      <source>Given the commonest class of the finer cells: {names}.</source>
      <translation>Com a classe mais comum das células menores: {names}.</translation>
    </message>
    <message>
      <source>The rasters do not overlap: {extents}. Use rasters of one region.</source>
      <translation>Os rasters não se sobrepõem: {extents}. Use rasters da mesma região.</translation>
    </message>
    <message>
      <source>The rasters have no CRS: coordinates are used as they are, and cells count as equal in area.</source>
      <translation>Os rasters não têm SRC: as coordenadas são usadas tal como estão, e considera-se que as células têm a mesma área.</translation>
    </message>
    <message>
      <source>The rasters' extents differ; the part that they all cover is used.</source>
      <translation>As extensões dos rasters diferem; é usada a parte que todos cobrem.</translation>
    </message>
    <message>
      <source>Taken to be in {crs} like the other rasters, for lack of a CRS: {names}.</source>
      <translation>Por falta de SRC, assume-se {crs}, como nos outros rasters, para: {names}.</translation>
    </message>
    <message>
      <source>The rasters are not on one grid: the grids of {first} and {second} differ. Use nichetune:alignpredictors.</source>
      <translation>Os rasters não estão na mesma grade: as de {first} e {second} diferem. Use nichetune:alignpredictors.</translation>
    </message>
    <message>
      <source>“{name}” in {path} ({crs}, cell size {width:.8g} by {height:.8g}, corner {x:.8g}, {y:.8g})</source>
      <translation>“{name}” em {path} ({crs}, célula de {width:.8g} por {height:.8g}, canto {x:.8g}, {y:.8g})</translation>
    </message>
    <message>
      <source>The rasters are in several CRSs, and these have none: {names}. Set their CRS in the layer's properties, or with gdal:assignprojection.</source>
      <translation>Os rasters estão em vários SRC, e estes não têm nenhum: {names}. Defina o SRC nas propriedades da camada ou com gdal:assignprojection.</translation>
    </message>
    <message>
      <source>REFERENCE sets the CRS and the cell size. Leave out CRS and CELL_SIZE.</source>
      <translation>REFERENCE define o SRC e o tamanho da célula. Omita CRS e CELL_SIZE.</translation>
    </message>
    <message>
      <source>The rasters have no CRS to reproject from. Set it in each layer's properties, or with gdal:assignprojection.</source>
      <translation>Os rasters não têm SRC de origem para a reprojeção. Defina-o nas propriedades de cada camada ou com gdal:assignprojection.</translation>
    </message>
    <message>
      <source>CELL_SIZE must be above 0.</source>
      <translation>CELL_SIZE deve ser maior que 0.</translation>
    </message>
    <message>
      <source>Give a STUDY_AREA, or a larger CELL_SIZE in the units of the CRS.</source>
      <translation>Forneça uma STUDY_AREA, ou um CELL_SIZE maior, nas unidades do SRC.</translation>
    </message>
    <message>
      <source>cells</source>
      <translation>células</translation>
    </message>
    <message>
      <source>The rasters lie beyond what {crs} can show. Choose another CRS, or give a STUDY_AREA.</source>
      <translation>Os rasters ficam além do que {crs} pode representar. Escolha outro SRC ou forneça uma STUDY_AREA.</translation>
    </message>
    <message>
      <source>A cell of {size:g} is larger than the whole region ({region}). Give CELL_SIZE in the units of {crs}.</source>
      <translation>Uma célula de {size:g} é maior do que a região inteira ({region}). Forneça CELL_SIZE nas unidades de {crs}.</translation>
    </message>
    <message>
      <source>“{name}” ({extent}, {crs}) does not overlap the region of the other inputs ({region}, {region_crs}). Check its CRS, and use rasters of one region.</source>
      <translation>“{name}” ({extent}, {crs}) não se sobrepõe à região das outras entradas ({region}, {region_crs}). Verifique o seu SRC e use rasters da mesma região.</translation>
    </message>
    <message>
      <source>Cannot read the raster {path}. Check that the file is there and whole.</source>
      <translation>Não foi possível ler o raster {path}. Verifique se o arquivo existe e está completo.</translation>
    </message>
    <message>
      <source>The raster {path} is rotated or south-up. Make it north-up with nichetune:alignpredictors.</source>
      <translation>O raster {path} está rotacionado ou com o sul para cima. Oriente-o para o norte com nichetune:alignpredictors.</translation>
    </message>
    <message>
      <source>Two predictors are both named “{name}”. Rename one of the files.</source>
      <translation>Dois preditores têm o nome “{name}”. Renomeie um dos arquivos.</translation>
    </message>
    <message>
      <source>The raster {path} is given twice, with another CRS or NoData value. Give only one of its layers.</source>
      <translation>O raster {path} foi fornecido duas vezes, com outro SRC ou valor NoData. Forneça só uma das suas camadas.</translation>
    </message>
    <message>
      <source>The raster {path} holds complex numbers. Give real ones.</source>
      <translation>O raster {path} contém números complexos. Forneça números reais.</translation>
    </message>
    <message>
      <source>The raster {path} has no coordinates. Georeference it first.</source>
      <translation>O raster {path} não tem coordenadas. Georreferencie-o primeiro.</translation>
    </message>
    <message>
      <source>{path} holds {value} far from all its other values. Declare it as NoData, in the layer's properties or with gdal:translate. If it is a real value, declare -9999 instead.</source>
      <translation>{path} contém {value}, muito longe de todos os outros valores. Declare-o como NoData, nas propriedades da camada ou com gdal:translate. Se for um valor real, declare -9999 em vez dele.</translation>
    </message>
    <message>
      <source>Found no raster in {path}. Check that it is whole, or unpack it.</source>
      <translation>Nenhum raster foi encontrado em {path}. Verifique se está completo, ou descompacte-o.</translation>
    </message>
    <message>
      <source>{path} is in the .mxe format of Maxent's cache, which only Maxent reads. Give the original grid that it was made from, such as the .asc file.</source>
      <translation>{path} está no formato .mxe do cache do Maxent, que só o Maxent lê. Forneça a grade original de que foi gerado, como o arquivo .asc.</translation>
    </message>
    <message>
      <source>The ASCII grid {path} holds “{word}”, which is not a number. Write missing cells as -9999, or export the grid again.</source>
      <translation>A grade ASCII {path} contém “{word}”, que não é um número. Escreva as células sem dados como -9999, ou exporte a grade de novo.</translation>
    </message>
    <message>
      <source>The ASCII grid {path} holds {count} values ({per_row:.6g} a row), but its header says {expected} (ncols {width}, nrows {height}). Correct the header, or export the grid again.</source>
      <translation>A grade ASCII {path} contém {count} valores ({per_row:.6g} por linha), mas o cabeçalho indica {expected} (ncols {width}, nrows {height}). Corrija o cabeçalho ou exporte a grade de novo.</translation>
    </message>
    <message>
      <source>The ASCII grid {path} holds 1 value ({per_row:.6g} a row), but its header says {expected} (ncols {width}, nrows {height}). Correct the header, or export the grid again.</source>
      <translation>A grade ASCII {path} contém 1 valor ({per_row:.6g} por linha), mas o cabeçalho indica {expected} (ncols {width}, nrows {height}). Corrija o cabeçalho ou exporte a grade de novo.</translation>
    </message>
    <message>
      <source>The class names in {path} are damaged. Make the raster again.</source>
      <translation>Os nomes das classes em {path} estão danificados. Gere o raster de novo.</translation>
    </message>
    <message>
      <source>cells of “{name}” in one new cell</source>
      <translation>células de “{name}” em uma nova célula</translation>
    </message>
    <message>
      <source>Align it to a grid of middling cells first.</source>
      <translation>Alinhe-o primeiro a uma grade de células de tamanho médio.</translation>
    </message>
    <message>
      <source>Cannot resample “{name}”. Check its CRS.</source>
      <translation>Não foi possível reamostrar “{name}”. Verifique o seu SRC.</translation>
    </message>
    <message>
      <source>classes in “{name}”</source>
      <translation>classes em “{name}”</translation>
    </message>
    <message>
      <source>If it is continuous, give it in PREDICTORS; if not, merge classes.</source>
      <translation>Se for contínuo, forneça-o em PREDICTORS; se não, junte classes.</translation>
    </message>
    <message>
      <source>Taken as missing, although not declared as NoData: {values}.</source>
      <translation>Tomados como dados faltantes, embora não declarados como NoData: {values}.</translation>
    </message>
    <message>
      <source>CATEGORICAL_BANDS and CONTINUOUS_BANDS both name {names}. Name each band in one.</source>
      <translation>Tanto CATEGORICAL_BANDS quanto CONTINUOUS_BANDS indicam {names}. Indique cada banda em uma só lista.</translation>
    </message>
    <message>
      <source>Left out, since BANDS does not name them: {names}.</source>
      <translation>Excluídas, pois BANDS não as indica: {names}.</translation>
    </message>
    <message>
      <source>{parameter} names predictors that are not given: {unknown}. The predictors are: {names}.</source>
      <translation>{parameter} indica preditores que não foram fornecidos: {unknown}. Os preditores são: {names}.</translation>
    </message>
    <message>
      <source>Classes of “{name}” that share a name are one class: {pairs}.</source>
      <translation>As classes de “{name}” com o mesmo nome são uma só classe: {pairs}.</translation>
    </message>
    <message>
      <source>These bands look like classes, by their names and their few whole values: {bands}. If they are, set CATEGORICAL_BANDS={names}. Name any that is a quantity in CONTINUOUS_BANDS.</source>
      <translation>Estas bandas parecem classes, pelos nomes e pelos poucos valores inteiros: {bands}. Se forem, defina CATEGORICAL_BANDS={names}. Indique em CONTINUOUS_BANDS as que forem quantidades.</translation>
    </message>
    <message>
      <source>BANDS and CATEGORICAL_BANDS need rasters. Give PREDICTORS, or omit them.</source>
      <translation>BANDS e CATEGORICAL_BANDS exigem rasters. Forneça PREDICTORS ou omita-os.</translation>
    </message>
    <message>
      <source>Pick fewer with BANDS.</source>
      <translation>Escolha menos com BANDS.</translation>
    </message>
    <message>
      <source>predictors</source>
      <translation>preditores</translation>
    </message>
    <message>
      <source>Cannot tell how to write {path} with its values and NoData intact. End a raster's name in one of: {endings}.</source>
      <translation>Não foi possível determinar como gravar {path} preservando os valores e o NoData. Termine o nome de um raster em uma destas extensões: {endings}.</translation>
    </message>
    <message>
      <source>This GDAL has no {driver} driver, so it cannot write {path}. End the name in .tif.</source>
      <translation>Este GDAL não tem o driver {driver}, por isso não pode gravar {path}. Termine o nome em .tif.</translation>
    </message>
    <message>
      <source>{path} would lose which bands are categorical. End the name in .tif.</source>
      <translation>{path} perderia a indicação de quais bandas são categóricas. Termine o nome em .tif.</translation>
    </message>
    <message>
      <source>The format of {path} cannot hold {count} band(s) of {type}. End the name in .tif.</source>
      <translation>O formato de {path} não comporta {count} banda(s) de {type}. Termine o nome em .tif.</translation>
    </message>
    <message>
      <source>The format of {path} cannot hold a band of {type}. End the name in .tif.</source>
      <translation>O formato de {path} não comporta uma banda de {type}. Termine o nome em .tif.</translation>
    </message>
    <message>
      <source>The predictors were selected, probably on these records.</source>
      <translation>Os preditores foram selecionados, provavelmente com estes registros.</translation>
    </message>
    <message>
      <source>The validation scores are then optimistic. Report the selection's nested AUC, or test the model on independent records with nichetune:evaluate.</source>
      <translation>Nesse caso, as métricas de validação são otimistas. Relate a AUC aninhada da seleção, ou teste o modelo com registros independentes usando nichetune:evaluate.</translation>
    </message>
    <message>
      <source>Part of the study's history is unknown.</source>
      <translation>Parte do histórico do estudo é desconhecida.</translation>
    </message>
    <message>
      <source>The steps stored with {inputs} no longer fitted the data, as after an edit, a filter or a selection, and were set aside. Add them to the methods yourself.</source>
      <translation>As etapas guardadas com {inputs} já não correspondiam aos dados, como ocorre após uma edição, um filtro ou uma seleção, e foram postas de lado. Acrescente-as você mesmo aos métodos.</translation>
    </message>
    <message>
      <source>The selected model is flat.</source>
      <translation>O modelo selecionado é constante.</translation>
    </message>
    <message>
      <source>It has no coefficients, so every place gets the same value. Try lower multipliers.</source>
      <translation>Não tem coeficientes, por isso todos os locais recebem o mesmo valor. Tente multiplicadores mais baixos.</translation>
    </message>
    <message>
      <source>A fallback rule made the selection.</source>
      <translation>A seleção foi feita por uma regra alternativa.</translation>
    </message>
    <message>
      <source>No candidate was eligible under “{asked}”, so “{used}” was used. The notes in the results table say which scores are missing, and why.</source>
      <translation>Nenhum candidato era elegível por “{asked}”, por isso usou-se “{used}”. As notas da tabela de resultados indicam quais métricas faltam e o motivo.</translation>
    </message>
    <message>
      <source>The same folds chose the model and scored it.</source>
      <translation>As mesmas dobras escolheram e avaliaram o modelo.</translation>
    </message>
    <message>
      <source>The best of many scores tends to be optimistic. Test the model on independent records with nichetune:evaluate.</source>
      <translation>O melhor de muitos resultados tende a ser otimista. Teste o modelo com registros independentes usando nichetune:evaluate.</translation>
    </message>
    <message>
      <source>Not every candidate could be fitted.</source>
      <translation>Nem todos os candidatos puderam ser ajustados.</translation>
    </message>
    <message>
      <source>{count} of {total} failed; the notes in the results table say why.</source>
      <translation>Falhas: {count} de {total}; as notas da tabela de resultados indicam o motivo.</translation>
    </message>
    <message>
      <source>1 of {total} failed; the notes in the results table say why.</source>
      <translation>Falhou 1 de {total}; as notas da tabela de resultados indicam o motivo.</translation>
    </message>
    <message>
      <source>AICc could not rank every candidate.</source>
      <translation>O AICc não pôde ordenar todos os candidatos.</translation>
    </message>
    <message>
      <source>{count} of {total} had too many coefficients for {records} records.</source>
      <translation>Com coeficientes em excesso para {records} registros: {count} de {total}.</translation>
    </message>
    <message>
      <source>1 of {total} had too many coefficients for {records} records.</source>
      <translation>1 de {total} tinha coeficientes em excesso para {records} registros.</translation>
    </message>
    <message>
      <source>Nothing was cross-validated.</source>
      <translation>Não houve validação cruzada.</translation>
    </message>
    <message>
      <source>Every score comes from the records that trained the model, so none shows overfitting. Choose another PARTITION.</source>
      <translation>Todas as métricas vêm dos registros que treinaram o modelo, por isso nenhuma revela sobreajuste. Escolha outra PARTITION.</translation>
    </message>
    <message>
      <source>Not every fold was tested.</source>
      <translation>Nem todas as dobras foram testadas.</translation>
    </message>
    <message>
      <source>The validation scores rest on {tested} of the {count} folds. Choose a partition that spreads the records more evenly.</source>
      <translation>As métricas de validação baseiam-se em {tested} das {count} dobras. Escolha uma partição que distribua os registros de modo mais uniforme.</translation>
    </message>
    <message>
      <source>A fold is very small.</source>
      <translation>Uma dobra é muito pequena.</translation>
    </message>
    <message>
      <source>It holds just {count:.0f} of the records, yet counts as much as any other in the means.</source>
      <translation>Contém apenas {count:.0f} dos registros, mas pesa nas médias tanto quanto qualquer outra.</translation>
    </message>
    <message>
      <source>The test is easier than the map's task.</source>
      <translation>O teste é mais fácil do que a tarefa do mapa.</translation>
    </message>
    <message>
      <source>Withheld records lie nearer to training records than most of the map does. Distance-matched folds (PARTITION=7) give a fairer estimate.</source>
      <translation>Os registros reservados ficam mais perto dos de treino do que a maior parte do mapa. As dobras de distâncias igualadas (PARTITION=7) dão uma estimativa mais justa.</translation>
    </message>
    <message>
      <source>The folds are not spatial.</source>
      <translation>As dobras não são espaciais.</translation>
    </message>
    <message>
      <source>Withheld records can lie beside training records, which tends to inflate the validation scores. Blocks or a FOLD_BUFFER are a sterner test.</source>
      <translation>Os registros reservados podem ficar ao lado dos de treino, o que tende a inflacionar as métricas de validação. Blocos ou um FOLD_BUFFER são um teste mais rigoroso.</translation>
    </message>
    <message>
      <source>There are few records.</source>
      <translation>Há poucos registros.</translation>
    </message>
    <message>
      <source>With {count}, every score is uncertain.</source>
      <translation>Com {count}, todas as métricas são incertas.</translation>
    </message>
    <message>
      <source>With {count}, every score is uncertain. Jackknife folds make the most of them.</source>
      <translation>Com {count}, todas as métricas são incertas. As dobras jackknife aproveitam-nos ao máximo.</translation>
    </message>
    <message>
      <source>Many records could not be used.</source>
      <translation>Muitos registros não puderam ser usados.</translation>
    </message>
    <message>
      <source>Apart from duplicates and thinning, {lost:,} were dropped and {kept:,} kept. Check that those kept still cover the species' range.</source>
      <translation>Sem contar os duplicados e a rarefação, {lost:,} foram descartados e {kept:,} mantidos. Verifique se os mantidos ainda cobrem a distribuição da espécie.</translation>
    </message>
    <message>
      <source>The background is small.</source>
      <translation>O fundo é pequeno.</translation>
    </message>
    <message>
      <source>{count} points may miss some of the conditions available; 10,000 are usual.</source>
      <translation>{count} pontos podem não captar todas as condições disponíveis; o usual é 10 000.</translation>
    </message>
    <message>
      <source>The background is small for so many records.</source>
      <translation>O fundo é pequeno para tantos registros.</translation>
    </message>
    <message>
      <source>Records are added to the background, as Maxent does, and this many lower the map's contrast. Use twenty times as much background as records, or set ADD_SAMPLES=false.</source>
      <translation>Os registros são adicionados ao fundo, como faz o Maxent, e, sendo tantos, reduzem o contraste do mapa. Use vinte vezes mais pontos de fundo do que registros, ou defina ADD_SAMPLES=false.</translation>
    </message>
    <message>
      <source>The bias raster did not weight the background.</source>
      <translation>O raster de viés não ponderou o fundo.</translation>
    </message>
    <message>
      <source>Unless effort was uniform, this model is from NicheTune 0.1.0. Tune again.</source>
      <translation>A menos que o esforço fosse uniforme, este modelo é do NicheTune 0.1.0. Calibre de novo.</translation>
    </message>
    <message>
      <source>The check on the study area's size was switched off.</source>
      <translation>A verificação do tamanho da área de estudo foi desativada.</translation>
    </message>
    <message>
      <source>A background far wider than the species' range inflates AUC.</source>
      <translation>Um fundo muito mais amplo do que a distribuição da espécie inflaciona a AUC.</translation>
    </message>
    <message>
      <source>Some predictors are strongly correlated.</source>
      <translation>Alguns preditores são fortemente correlacionados.</translation>
    </message>
    <message>
      <source>Over the background, |r| exceeds 0.7 for {pairs}. Such predictors stand in for each other, so read their importance and curves together, or drop some with nichetune:screenpredictors.</source>
      <translation>No fundo amostrado, |r| excede 0.7 para {pairs}. Esses preditores substituem-se uns aos outros, por isso interprete em conjunto a sua importância e as suas curvas, ou descarte alguns com nichetune:screenpredictors.</translation>
    </message>
    <message>
      <source>Read the cautions on this run ({count}).</source>
      <translation>Leia as ressalvas sobre esta execução ({count}).</translation>
    </message>
    <message>
      <source>Selected:</source>
      <translation>Selecionado:</translation>
    </message>
    <message>
      <source>This candidate was chosen by name, not by a rule.</source>
      <translation>Este candidato foi escolhido pelo nome, e não por uma regra.</translation>
    </message>
    <message>
      <source>No candidate was eligible under the rule “{rule}”.</source>
      <translation>Nenhum candidato era elegível pela regra “{rule}”.</translation>
    </message>
    <message>
      <source>It is the equal mean of its members; no score selected it.</source>
      <translation>É a média simples dos seus membros; nenhuma métrica o selecionou.</translation>
    </message>
    <message>
      <source>The default settings were kept.</source>
      <translation>A configuração padrão foi mantida.</translation>
    </message>
    <message>
      <source>This is the only candidate eligible under the rule “{rule}”.</source>
      <translation>Este é o único candidato elegível pela regra “{rule}”.</translation>
    </message>
    <message>
      <source>Of the {count} candidates, this has {criterion}.</source>
      <translation>Dos {count} candidatos, este tem {criterion}.</translation>
    </message>
    <message>
      <source>Of the {count} eligible candidates, out of {total}, this has {criterion}.</source>
      <translation>Dos {count} candidatos elegíveis, de um total de {total}, este tem {criterion}.</translation>
    </message>
    <message>
      <source>No other is within 2 AICc units of it.</source>
      <translation>Nenhum outro fica até 2 unidades de AICc dele.</translation>
    </message>
    <message>
      <source>One other is within 2 AICc units, and so about as well supported.</source>
      <translation>Um outro fica até 2 unidades de AICc dele e, portanto, tem suporte semelhante.</translation>
    </message>
    <message>
      <source>{count} others are within 2 AICc units, and so about as well supported.</source>
      <translation>Outros {count} ficam até 2 unidades de AICc dele e, portanto, têm suporte semelhante.</translation>
    </message>
    <message>
      <source>These are also the default settings.</source>
      <translation>Esta é também a configuração padrão.</translation>
    </message>
    <message>
      <source>The default settings ({name}) could not be fitted.</source>
      <translation>Não foi possível ajustar a configuração padrão ({name}).</translation>
    </message>
    <message>
      <source>The default settings are {name}.</source>
      <translation>A configuração padrão é {name}.</translation>
    </message>
    <message>
      <source>Their AICc is {gap:.1f} higher (worse).</source>
      <translation>O seu AICc é {gap:.1f} unidades maior (pior).</translation>
    </message>
    <message>
      <source>Their AICc is {gap:.1f} lower (better).</source>
      <translation>O seu AICc é {gap:.1f} unidades menor (melhor).</translation>
    </message>
    <message>
      <source>Their AICc is the same.</source>
      <translation>O seu AICc é igual.</translation>
    </message>
    <message>
      <source>At the 10% threshold they omit {theirs:.1%} of a fold's withheld records on average, and the selected settings {ours:.1%}.</source>
      <translation>No limiar de 10%, ela omite em média {theirs:.1%} dos registros reservados de uma dobra, e a configuração selecionada, {ours:.1%}.</translation>
    </message>
    <message>
      <source>The inputs' paths are hidden. Replace each PATH_TO_… with a file.</source>
      <translation>Os caminhos das entradas estão ocultos. Substitua cada PATH_TO_… por um arquivo.</translation>
    </message>
    <message>
      <source>This run's background had no weights. It has now, so the results will differ.</source>
      <translation>O fundo desta execução não tinha pesos. Agora tem, por isso os resultados serão diferentes.</translation>
    </message>
    <message>
      <source>This model depends on the other species, so all are tuned again.</source>
      <translation>Este modelo depende das outras espécies, por isso todas são calibradas de novo.</translation>
    </message>
    <message>
      <source>Then copy this species' model file to {name}.</source>
      <translation>Depois, copie o arquivo do modelo desta espécie para {name}.</translation>
    </message>
    <message>
      <source>Run it in the folder of the first run, since some paths are relative.</source>
      <translation>Execute-o na pasta da primeira execução, pois alguns caminhos são relativos.</translation>
    </message>
    <message>
      <source>Run it in the OSGeo4W Shell. Outside Windows, begin with qgis_process.</source>
      <translation>Execute-o no OSGeo4W Shell. Fora do Windows, comece com qgis_process.</translation>
    </message>
    <message>
      <source>Its single quotes need a POSIX shell, not the Windows prompt.</source>
      <translation>As suas aspas simples exigem um shell POSIX, não o prompt do Windows.</translation>
    </message>
    <message>
      <source>This run was made from Python, so the model file does not name its inputs. Replace each PATH_TO_… with a file, repeat PREDICTORS= for several, and add X_FIELD, Y_FIELD, POINTS_CRS or ENCODING if the tables needed them.</source>
      <translation>Esta execução foi feita em Python, por isso o arquivo do modelo não indica as entradas. Substitua cada PATH_TO_… por um arquivo, repita PREDICTORS= se houver vários, e adicione X_FIELD, Y_FIELD, POINTS_CRS ou ENCODING se as tabelas precisaram deles.</translation>
    </message>
    <message>
      <source>For a target group, put POOL_BACKGROUND=true in place of BACKGROUND. Add any GROUP_FIELD, KEEP_REPEATS and BACKGROUND_DISTANCE.</source>
      <translation>Para um grupo-alvo, ponha POOL_BACKGROUND=true no lugar de BACKGROUND. Acrescente GROUP_FIELD, KEEP_REPEATS e BACKGROUND_DISTANCE, se foram usados.</translation>
    </message>
    <message>
      <source>Make the folds first, and give the partition's PREVIEW as FOLD_REGIONS.</source>
      <translation>Forme primeiro as dobras e forneça a PREVIEW da partição como FOLD_REGIONS.</translation>
    </message>
    <message>
      <source>Add FOLD_REGIONS if polygons gave the folds.</source>
      <translation>Adicione FOLD_REGIONS se as dobras vieram de polígonos.</translation>
    </message>
    <message>
      <source>{name} came from an expression or from the project. Put its value in place of VALUE_OF_{name}.</source>
      <translation>{name} veio de uma expressão ou do projeto. Ponha o seu valor no lugar de VALUE_OF_{name}.</translation>
    </message>
    <message>
      <source>{name} was {why}. Export it, as it was used, to a file, and put that file in place of PATH_TO_{name}.</source>
      <translation>{name} era {why}. Exporte-a para um arquivo, tal como foi usada, e ponha esse arquivo no lugar de PATH_TO_{name}.</translation>
    </message>
    <message>
      <source>not a file, but held in memory, in a database or on a server</source>
      <translation>uma camada em memória, em uma base de dados ou em um servidor, e não um arquivo</translation>
    </message>
    <message>
      <source>a temporary layer</source>
      <translation>uma camada temporária</translation>
    </message>
    <message>
      <source>a layer from {file} with a selection, edits or settings that the file does not hold</source>
      <translation>uma camada de {file} com seleção, edições ou configurações que o arquivo não contém</translation>
    </message>
    <message>
      <source>Selection criteria against a known truth: {subject}</source>
      <translation>Critérios de seleção diante de um modelo verdadeiro conhecido: {subject}</translation>
    </message>
    <message>
      <source>Truths: {truths:,}. Flat truths left out: {flat:,}. Trials: {trials:,}. Fits: {fits:,}.</source>
      <translation>Modelos verdadeiros: {truths:,}. Excluídos por serem constantes: {flat:,}. Ensaios: {trials:,}. Ajustes: {fits:,}.</translation>
    </message>
    <message>
      <source>There are few trials at each sample size ({count}), so small differences may be chance. See the Friedman test, and raise REPLICATES before you rely on them.</source>
      <translation>Há poucos ensaios por tamanho amostral ({count}), por isso diferenças pequenas podem ser fruto do acaso. Veja o teste de Friedman e aumente REPLICATES antes de confiar nelas.</translation>
    </message>
    <message>
      <source>Which criterion chooses best?</source>
      <translation>Qual critério escolhe melhor?</translation>
    </message>
    <message>
      <source>The chosen models, as in Warren and Seifert's Figure 2. Panel A has their coefficients less the truth's. In the others, 0 is a trial's worst candidate and 1 its best. Points are means, and bars run from the 10th to the 90th percentile.</source>
      <translation>Os modelos escolhidos, como na Figura 2 de Warren e Seifert. O painel A mostra o seu número de coeficientes menos o do modelo verdadeiro. Nos outros, 0 é o pior candidato de um ensaio e 1 o melhor. Os pontos são médias, e as barras vão do percentil 10 ao 90.</translation>
    </message>
    <message>
      <source>Each criterion's scores at each sample size</source>
      <translation>Métricas de cada critério em cada tamanho amostral</translation>
    </message>
    <message>
      <source>Mean scores of the chosen models. I, RR and M are 1 for a perfect match.</source>
      <translation>Métricas médias dos modelos escolhidos. I, RR e M valem 1 quando a correspondência é perfeita.</translation>
    </message>
    <message>
      <source>Criterion</source>
      <translation>Critério</translation>
    </message>
    <message>
      <source>Trials</source>
      <translation>Ensaios</translation>
    </message>
    <message>
      <source>Do the criteria differ? Friedman test</source>
      <translation>Os critérios diferem? Teste de Friedman</translation>
    </message>
    <message>
      <source>The test of no difference, and each criterion's mean rank within trials, where 1 is best. Extra coefficients are ranked by their distance from 0. There is no test where the criteria tie in every trial.</source>
      <translation>O teste de ausência de diferença e o posto médio de cada critério nos ensaios, sendo 1 o melhor. Os coeficientes a mais são ordenados pela distância a 0. Não há teste quando os critérios empatam em todos os ensaios.</translation>
    </message>
    <message>
      <source>P</source>
      <translation>P</translation>
    </message>
    <message>
      <source>Too few coefficients, or too many?</source>
      <translation>Coeficientes a menos ou a mais?</translation>
    </message>
    <message>
      <source>Every fit's scores, as in Warren and Seifert's Figure 1. Darker is better, on each panel's own scale. Fits above the dashed line have more coefficients than their truth. Fits at one point are averaged.</source>
      <translation>As métricas de todos os ajustes, como na Figura 1 de Warren e Seifert. Quanto mais escuro, melhor, na escala de cada painel. Os ajustes acima da linha tracejada têm mais coeficientes do que o seu modelo verdadeiro. Para ajustes no mesmo ponto, mostra-se a média.</translation>
    </message>
    <message>
      <source>Scores against the true and the fitted number of coefficients</source>
      <translation>Métricas em função do número verdadeiro e do número ajustado de coeficientes</translation>
    </message>
    <message>
      <source>The change in a score, in thousandths, with each missing and each extra coefficient. The last P tests that the two slopes are equal (analysis of covariance). Truths with more coefficients than training records are left out. Fits of one trial share their records, so these P values are too small.</source>
      <translation>A variação de uma métrica, em milésimos, a cada coeficiente a menos e a mais. O último P testa a igualdade das duas inclinações (análise de covariância). Excluem-se os modelos verdadeiros com mais coeficientes do que registros de treino. Os ajustes de um ensaio usam os mesmos registros, por isso estes valores de P estão subestimados.</translation>
    </message>
    <message>
      <source>Fits with too few</source>
      <translation>Ajustes com coef. a menos</translation>
    </message>
    <message>
      <source>Slope</source>
      <translation>Inclinação</translation>
    </message>
    <message>
      <source>Fits with too many</source>
      <translation>Ajustes com coef. a mais</translation>
    </message>
    <message>
      <source>P of equal slopes</source>
      <translation>P de inclinações iguais</translation>
    </message>
    <message>
      <source>Truths with more coefficients than records</source>
      <translation>Modelos verdadeiros com mais coeficientes do que registros</translation>
    </message>
    <message>
      <source>No truth has more coefficients than a fit has records.</source>
      <translation>Nenhum modelo verdadeiro tem mais coeficientes do que os registros de um ajuste.</translation>
    </message>
    <message>
      <source>Mean scores of fits that are simpler than such a truth, and of the others. The slope is the change, in thousandths, with each further coefficient of the fit: it is negative if simpler fits do better.</source>
      <translation>Métricas médias dos ajustes mais simples do que um desses modelos verdadeiros, e dos demais. A inclinação é a variação, em milésimos, a cada coeficiente adicional do ajuste: é negativa se os ajustes mais simples forem melhores.</translation>
    </message>
    <message>
      <source>Simpler fits</source>
      <translation>Ajustes mais simples</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Média</translation>
    </message>
    <message>
      <source>Other fits</source>
      <translation>Outros ajustes</translation>
    </message>
    <message>
      <source>Bias in niche breadth</source>
      <translation>Viés na amplitude de nicho</translation>
    </message>
    <message>
      <source>Each fit's Levins' breadth less its truth's. Above 0, the fit spreads suitability too widely. Any orange points have truths with more coefficients than records.</source>
      <translation>A amplitude de Levins de cada ajuste menos a do seu modelo verdadeiro. Acima de 0, o ajuste espalha a adequabilidade em excesso. Os pontos laranja, se houver, têm modelos verdadeiros com mais coeficientes do que registros.</translation>
    </message>
    <message>
      <source>The bias in breadth against extra coefficients</source>
      <translation>O viés na amplitude em função dos coeficientes a mais</translation>
    </message>
    <message>
      <source>The mean bias of fits with too few and too many coefficients, and its change, in thousandths, with each further coefficient. Truths with more coefficients than training records are left out.</source>
      <translation>O viés médio dos ajustes com coeficientes a menos e a mais, e a sua variação, em milésimos, a cada coeficiente adicional. Excluem-se os modelos verdadeiros com mais coeficientes do que registros de treino.</translation>
    </message>
    <message>
      <source>Bias in</source>
      <translation>Viés em</translation>
    </message>
    <message>
      <source>Too few</source>
      <translation>A menos</translation>
    </message>
    <message>
      <source>Too many</source>
      <translation>A mais</translation>
    </message>
    <message>
      <source>Maxent's default for the number of records</source>
      <translation>padrão do Maxent para o número de registros</translation>
    </message>
    <message>
      <source>Truths are Maxent fits to the real records at multipliers {multipliers} (classes: {classes}).</source>
      <translation>Os modelos verdadeiros são ajustes do Maxent aos registros reais com os multiplicadores {multipliers} (classes: {classes}).</translation>
    </message>
    <message>
      <source>A trial draws records from one truth, with replacement, in proportion to its raw output (sizes: {sizes}; replicates: {replicates}), and withholds {percent:g}%.</source>
      <translation>Um ensaio sorteia registros de um modelo verdadeiro, com reposição, em proporção à sua saída bruta (tamanhos: {sizes}; réplicas: {replicates}), e reserva {percent:g}%.</translation>
    </message>
    <message>
      <source>Candidates are fitted at multipliers {multipliers} (classes: {classes}) against up to {count:,} random cells, with samples not added to the background. The likelihood uses training and test records. Fits without coefficients are left out.</source>
      <translation>Os candidatos são ajustados com os multiplicadores {multipliers} (classes: {classes}) contra até {count:,} células aleatórias, sem adicionar as amostras ao fundo. A verossimilhança usa os registros de treino e de teste. Excluem-se os ajustes sem coeficientes.</translation>
    </message>
    <message>
      <source>I is Warren's overlap of a fit's raw output with the truth's. RR is the chance that both rank two cells alike. M is 1 less half the summed differences in their shares of permutation importance. Predictions are clamped.</source>
      <translation>I é a sobreposição de Warren entre a saída bruta de um ajuste e a do modelo verdadeiro. RR é a probabilidade de ambos ordenarem duas células da mesma forma. M é 1 menos metade da soma das diferenças entre as suas proporções de importância por permutação. As predições usam clamping.</translation>
    </message>
    <message>
      <source>Every truth is a Maxent model and is sampled without bias, which real species are not. The experiment shows what the criteria can do at best.</source>
      <translation>Todos os modelos verdadeiros são modelos Maxent amostrados sem viés, ao contrário das espécies reais. A experiência mostra o que os critérios conseguem na melhor das hipóteses.</translation>
    </message>
    <message>
      <source>Block criteria cross-validate on four blocks of all of a trial's records.</source>
      <translation>Os critérios em blocos fazem a validação cruzada em quatro blocos de todos os registros de um ensaio.</translation>
    </message>
    <message>
      <source>The figures show only these sizes: {sizes}.</source>
      <translation>As figuras mostram só estes tamanhos: {sizes}.</translation>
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
      <translation>I futuro</translation>
    </message>
    <message>
      <source>Future RR</source>
      <translation>RR futuro</translation>
    </message>
    <message>
      <source>Extra coefficients</source>
      <translation>Coeficientes a mais</translation>
    </message>
    <message>
      <source>Breadth now</source>
      <translation>Amplitude atual</translation>
    </message>
    <message>
      <source>Future breadth</source>
      <translation>Amplitude futura</translation>
    </message>
    <message>
      <source>Change in breadth</source>
      <translation>Mudança na amplitude</translation>
    </message>
    <message>
      <source>{size:,} records</source>
      <translation>{size:,} registros</translation>
    </message>
    <message>
      <source>Coefficients in the truth</source>
      <translation>Coeficientes no modelo verdadeiro</translation>
    </message>
    <message>
      <source>Coefficients in the fit</source>
      <translation>Coeficientes no ajuste</translation>
    </message>
    <message>
      <source>{score}, scaled</source>
      <translation>{score}, em escala relativa</translation>
    </message>
    <message>
      <source>Coefficients in the fit less those in the truth</source>
      <translation>Coeficientes no ajuste menos os do modelo verdadeiro</translation>
    </message>
    <message>
      <source>Fit less truth</source>
      <translation>Ajuste menos modelo verdadeiro</translation>
    </message>
    <message>
      <source>no importance: the model file holds no records</source>
      <translation>sem importância calculada: o arquivo do modelo não contém registros</translation>
    </message>
    <message>
      <source>no refits: JACKKNIFE is off</source>
      <translation>sem reajustes: JACKKNIFE está desativado</translation>
    </message>
    <message>
      <source>no *_{side}: no model could be fitted</source>
      <translation>sem *_{side}: não foi possível ajustar nenhum modelo</translation>
    </message>
    <message>
      <source>no gain: it needs background</source>
      <translation>sem ganho: exige fundo</translation>
    </message>
    <message>
      <source>no gain: the model rules out some of its own records</source>
      <translation>sem gain: o modelo exclui alguns dos seus próprios registros</translation>
    </message>
    <message>
      <source>no auc_val: not every fold was tested</source>
      <translation>sem auc_val: nem todas as dobras foram testadas</translation>
    </message>
    <message>
      <source>Cannot save a figure as {path}. End the name in .svg or .png.</source>
      <translation>Não é possível gravar uma figura como {path}. Termine o nome em .svg ou .png.</translation>
    </message>
    <message>
      <source>Records on cells without values were moved to the nearest valid cell within {distance:,.10g} m ({count:,} in all).</source>
      <translation>Os registros em células sem valores foram movidos para a célula válida mais próxima em um raio de {distance:,.10g} m ({count:,} no total).</translation>
    </message>
    <message>
      <source>A record on a cell without values was moved to the nearest valid cell within {distance:,.10g} m.</source>
      <translation>Um registro em uma célula sem valores foi movido para a célula válida mais próxima em um raio de {distance:,.10g} m.</translation>
    </message>
    <message>
      <source>On import we removed {reasons}.</source>
      <translation>Na importação, removemos {reasons}.</translation>
    </message>
    <message>
      <source>The limit of uncertainty was {max_uncertainty:,.10g} m.</source>
      <translation>O limite de incerteza foi de {max_uncertainty:,.10g} m.</translation>
    </message>
    <message>
      <source>one a raster cell</source>
      <translation>um registro por célula do raster</translation>
    </message>
    <message>
      <source>a least distance of {distance:,.10g} m</source>
      <translation>uma distância mínima de {distance:,.10g} m</translation>
    </message>
    <message>
      <source>We thinned {count:,} records at random to {rules}, which removed {reasons}.</source>
      <translation>Rarefizemos ao acaso {count:,} registros até deixar {rules}, o que removeu {reasons}.</translation>
    </message>
    <message>
      <source>Thinning to {rules} removed no record.</source>
      <translation>A rarefação até deixar {rules} não removeu nenhum registro.</translation>
    </message>
    <message>
      <source>the regions, {n_regions:,} in all, that held any of {n_records:,} records</source>
      <translation>o conjunto das regiões, {n_regions:,} no total, que continham algum dos {n_records:,} registros</translation>
    </message>
    <message>
      <source>the one region that held any of {n_records:,} records</source>
      <translation>a única região que continha algum dos {n_records:,} registros</translation>
    </message>
    <message>
      <source>the region that held 1 record</source>
      <translation>a região que continha 1 registro</translation>
    </message>
    <message>
      <source>everywhere within {buffer:,.10g} m of any of {n_records:,} records</source>
      <translation>todo local a até {buffer:,.10g} m de algum dos {n_records:,} registros</translation>
    </message>
    <message>
      <source>everywhere within {buffer:,.10g} m of 1 record</source>
      <translation>todo local a até {buffer:,.10g} m de 1 registro</translation>
    </message>
    <message>
      <source>the convex hull of {n_records:,} records, buffered by {buffer:,.10g} m</source>
      <translation>o polígono convexo de {n_records:,} registros, com um buffer de {buffer:,.10g} m</translation>
    </message>
    <message>
      <source>the convex hull of 1 record, buffered by {buffer:,.10g} m</source>
      <translation>o polígono convexo de 1 registro, com um buffer de {buffer:,.10g} m</translation>
    </message>
    <message>
      <source>the box around {n_records:,} records, buffered by {buffer:,.10g} m</source>
      <translation>o retângulo em torno de {n_records:,} registros, com um buffer de {buffer:,.10g} m</translation>
    </message>
    <message>
      <source>the box around 1 record, buffered by {buffer:,.10g} m</source>
      <translation>o retângulo em torno de 1 registro, com um buffer de {buffer:,.10g} m</translation>
    </message>
    <message>
      <source>the rasters</source>
      <translation>dos rasters</translation>
    </message>
    <message>
      <source>the study area</source>
      <translation>da área de estudo</translation>
    </message>
    <message>
      <source>a study area that we supplied</source>
      <translation>de uma área de estudo que fornecemos</translation>
    </message>
    <message>
      <source>a study area ({outline})</source>
      <translation>de uma área de estudo ({outline})</translation>
    </message>
    <message>
      <source>The study area was {outline}.</source>
      <translation>A área de estudo foi {outline}.</translation>
    </message>
    <message>
      <source>We limited the study area to within {distance:,.10g} m of the species' records.</source>
      <translation>Limitamos a área de estudo a até {distance:,.10g} m dos registros da espécie.</translation>
    </message>
    <message>
      <source>We cut {names} to {region}.</source>
      <translation>Recortamos {names} pelos limites {region}.</translation>
    </message>
    <message>
      <source>without resampling</source>
      <translation>sem reamostragem</translation>
    </message>
    <message>
      <source>by taking the nearest cell</source>
      <translation>tomando a célula mais próxima</translation>
    </message>
    <message>
      <source>by bilinear interpolation</source>
      <translation>por interpolação bilinear</translation>
    </message>
    <message>
      <source>by averaging the finer cells</source>
      <translation>pela média das células mais finas</translation>
    </message>
    <message>
      <source>by taking the commonest class of the finer cells</source>
      <translation>tomando a classe mais comum das células mais finas</translation>
    </message>
    <message>
      <source>We put {names} on a common grid {how}.</source>
      <translation>Pusemos {names} em uma grade comum {how}.</translation>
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
      <translation>o |r| {kind} fosse no máximo {max_correlation:g}</translation>
    </message>
    <message>
      <source>each variance inflation factor was at most {max_vif:g}</source>
      <translation>cada fator de inflação da variância fosse no máximo {max_vif:g}</translation>
    </message>
    <message>
      <source>We screened {n_compared} continuous predictors for collinearity on {n_cells:,} cells, and dropped {n_dropped} so that {limits}.</source>
      <translation>Examinamos a colinearidade de {n_compared} preditores contínuos em {n_cells:,} células e descartamos {n_dropped} para que {limits}.</translation>
    </message>
    <message>
      <source>We screened 1 continuous predictor for collinearity on {n_cells:,} cells, and dropped {n_dropped} so that {limits}.</source>
      <translation>Examinamos a colinearidade de 1 preditor contínuo em {n_cells:,} células e descartamos {n_dropped} para que {limits}.</translation>
    </message>
    <message>
      <source>Predictors that we kept regardless of these limits: {n_forced}.</source>
      <translation>Preditores que mantivemos independentemente destes limites: {n_forced}.</translation>
    </message>
    <message>
      <source>From {n_compared} predictors we removed one at a time by validation AUC on {n_folds} folds, and kept the smallest set within one standard error of the best. If the same records chose the predictors, the validation scores below are optimistic.</source>
      <translation>De {n_compared} preditores, removemos um de cada vez pela AUC de validação em {n_folds} dobras e mantivemos o menor conjunto a até um erro padrão do melhor. Se os preditores foram escolhidos com os mesmos registros, as métricas de validação a seguir são otimistas.</translation>
    </message>
    <message>
      <source>In nested validation, that selection had an AUC of {nested_auc:.3f}.</source>
      <translation>Na validação aninhada, essa seleção teve uma AUC de {nested_auc:.3f}.</translation>
    </message>
    <message>
      <source>We used a raster of sampling effort to correct for sampling bias.</source>
      <translation>Usamos um raster de esforço amostral para corrigir o viés amostral.</translation>
    </message>
    <message>
      <source>We used a target-group background to correct for sampling bias ({source}).</source>
      <translation>Usamos um fundo de grupo-alvo para corrigir o viés amostral ({source}).</translation>
    </message>
    <message>
      <source>the records</source>
      <translation>os registros</translation>
    </message>
    <message>
      <source>the background</source>
      <translation>o fundo</translation>
    </message>
    <message>
      <source>the predictors</source>
      <translation>os preditores</translation>
    </message>
    <message>
      <source>The earlier history of {inputs} is unknown.</source>
      <translation>Não se sabe por quais etapas anteriores passaram {inputs}.</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importação</translation>
    </message>
    <message>
      <source>Thinning</source>
      <translation>Rarefação</translation>
    </message>
    <message>
      <source>Tuning</source>
      <translation>Calibração</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>Lidos</translation>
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
      <translation>Etapa</translation>
    </message>
    <message>
      <source>Where every record went</source>
      <translation>O destino de cada registro</translation>
    </message>
    <message>
      <source>A row counts under the first reason that applies to it.</source>
      <translation>Cada linha conta no primeiro motivo que se aplica a ela.</translation>
    </message>
    <message>
      <source>Records moved to the nearest valid cell: {count:,}.</source>
      <translation>Registros movidos para a célula válida mais próxima: {count:,}.</translation>
    </message>
    <message>
      <source>{species}: importance and response curves</source>
      <translation>{species}: importância e curvas de resposta</translation>
    </message>
    <message>
      <source>Importance and response curves for {name}.</source>
      <translation>Importância e curvas de resposta para {name}.</translation>
    </message>
    <message>
      <source>Importance needs the training records, which are hidden or not in the model.</source>
      <translation>A importância exige os registros de treino, que estão ocultos ou não constam do modelo.</translation>
    </message>
    <message>
      <source>Shuffling a predictor never lowers the training AUC, so none is important.</source>
      <translation>Permutar um preditor nunca reduz a AUC de treino, por isso nenhum é importante.</translation>
    </message>
    <message>
      <source>Permutation importance</source>
      <translation>Importância por permutação</translation>
    </message>
    <message>
      <source>The drop in training AUC when a predictor's values are shuffled among the records and the background, as a percentage of the sum of all drops. It shows what this model relies on, which need not be what limits the species.</source>
      <translation>A queda da AUC de treino quando os valores de um preditor são permutados entre os registros e o fundo, em porcentagem da soma de todas as quedas. Mostra de que este modelo depende, o que não é necessariamente o que limita a espécie.</translation>
    </message>
    <message>
      <source>The first {most} of {count} predictors are shown; nichetune:importance lists them all.</source>
      <translation>São mostrados os primeiros {most} de {count} preditores; nichetune:importance lista todos.</translation>
    </message>
    <message>
      <source>Each predictor alone and left out</source>
      <translation>Cada preditor isolado e excluído</translation>
    </message>
    <message>
      <source>The same settings, refitted</source>
      <translation>A mesma configuração, reajustada</translation>
    </message>
    <message>
      <source>A predictor that scores well alone is informative by itself. One whose removal lowers the score holds information that no other has. Gain is the records' mean log likelihood above that of a flat model, without the penalty.</source>
      <translation>Um preditor com bom resultado isolado é informativo por si só. Aquele cuja remoção piora o resultado contém informação que nenhum outro tem. O ganho é a log-verossimilhança média dos registros acima da de um modelo constante, sem a penalização.</translation>
    </message>
    <message>
      <source>Predictor</source>
      <translation>Preditor</translation>
    </message>
    <message>
      <source>Importance (%)</source>
      <translation>Importância (%)</translation>
    </message>
    <message>
      <source>{metric}, alone</source>
      <translation>{metric}, isolado</translation>
    </message>
    <message>
      <source>{metric}, left out</source>
      <translation>{metric}, excluído</translation>
    </message>
    <message>
      <source>Importance and refits</source>
      <translation>Importância e reajustes</translation>
    </message>
    <message>
      <source>With all predictors: {scores}.</source>
      <translation>Com todos os preditores: {scores}.</translation>
    </message>
    <message>
      <source>Response curves, continued</source>
      <translation>Curvas de resposta, continuação</translation>
    </message>
    <message>
      <source>In the grey margins the solid line is what the model predicts with clamping, and the dashed line without.</source>
      <translation>Nas margens cinza, a linha contínua é o que o modelo prediz com clamping, e a tracejada, sem ele.</translation>
    </message>
    <message>
      <source>Bands are the 95% percentile interval of {count:,} bootstrap replicates, at each value.</source>
      <translation>As faixas são o intervalo de percentis de 95% de {count:,} réplicas bootstrap, em cada valor.</translation>
    </message>
    <message>
      <source>Suitability along each predictor's training range, with the others at the records' mean or commonest class. Titles give permutation importance. Ticks mark the records, and numbers under bars count them.</source>
      <translation>Adequabilidade ao longo do intervalo de treino de cada preditor, com os outros na média ou na classe mais comum dos registros. Os títulos dão a importância por permutação. Os traços marcam os registros, e os números sob as barras indicam quantos são.</translation>
    </message>
    <message>
      <source>Suitability along each predictor's training range, with the others at typical values. Both are rounded, since the records are hidden.</source>
      <translation>Adequabilidade ao longo do intervalo de treino de cada preditor, com os outros em valores típicos. Ambos estão arredondados, pois os registros estão ocultos.</translation>
    </message>
    <message>
      <source>Suitability along each predictor's training range, with the others at the middle of their range or their first class, since the model holds no samples.</source>
      <translation>Adequabilidade ao longo do intervalo de treino de cada preditor, com os outros no meio do seu intervalo ou na sua primeira classe, pois o modelo não contém amostras.</translation>
    </message>
    <message>
      <source>Permutation importance (%)</source>
      <translation>Importância por permutação (%)</translation>
    </message>
    <message>
      <source>All predictors</source>
      <translation>Todos os preditores</translation>
    </message>
    <message>
      <source>This predictor alone</source>
      <translation>Só este preditor</translation>
    </message>
    <message>
      <source>All but this predictor</source>
      <translation>Todos menos este preditor</translation>
    </message>
    <message>
      <source>Clamped</source>
      <translation>Com clamping</translation>
    </message>
    <message>
      <source>Not clamped</source>
      <translation>Sem clamping</translation>
    </message>
    <message>
      <source>Beyond the range</source>
      <translation>Fora do intervalo</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>Intervalo de 95%</translation>
    </message>
    <message>
      <source>Records in a square</source>
      <translation>Registros por quadrado</translation>
    </message>
    <message>
      <source>Fold {label}</source>
      <translation>Dobra {label}</translation>
    </message>
    <message>
      <source>{size} degrees</source>
      <translation>{size} graus</translation>
    </message>
    <message>
      <source>{size} map units</source>
      <translation>{size} unidades do mapa</translation>
    </message>
    <message>
      <source>{name} (categorical)</source>
      <translation>{name} (categórico)</translation>
    </message>
    <message>
      <source>We modelled habitat suitability for {species} from {count:,} occurrence records, as a function of {names}.</source>
      <translation>Modelamos a adequabilidade de habitat para {species} a partir de {count:,} registros de ocorrência, em função de {names}.</translation>
    </message>
    <message>
      <source>Predictor values were supplied with the points, not read from rasters.</source>
      <translation>Os valores dos preditores foram fornecidos com os pontos, e não lidos de rasters.</translation>
    </message>
    <message>
      <source>Predictor values came from rasters with cells of {size} ({crs}).</source>
      <translation>Os valores dos preditores vieram de rasters com células de {size} ({crs}).</translation>
    </message>
    <message>
      <source>Of {count:,} initial records we removed {reasons}.</source>
      <translation>Dos {count:,} registros iniciais, removemos {reasons}.</translation>
    </message>
    <message>
      <source>We started from {count:,} records.</source>
      <translation>Partimos de {count:,} registros.</translation>
    </message>
    <message>
      <source>Of the {count:,} that were left we removed {reasons}.</source>
      <translation>Dos {count:,} que restaram, removemos {reasons}.</translation>
    </message>
    <message>
      <source>In place of background we used {count:,} surveyed sites where the species was not found. Every site counted once, and each model was fitted to give the probability of presence (for Maxent's features and penalties, by the plain logistic loss).</source>
      <translation>Em vez de fundo, usamos {count:,} locais amostrados onde a espécie não foi encontrada. Cada local contou uma vez, e cada modelo foi ajustado para dar a probabilidade de presença (com as feições e penalizações do Maxent, pela perda logística simples).</translation>
    </message>
    <message>
      <source>The background was {count:,} points that we supplied.</source>
      <translation>O fundo consistiu em {count:,} pontos fornecidos por nós.</translation>
    </message>
    <message>
      <source>Each point counted by the weight that we supplied with it.</source>
      <translation>Cada ponto contou conforme o peso que fornecemos com ele.</translation>
    </message>
    <message>
      <source>a raster of sampling effort</source>
      <translation>um raster de esforço amostral</translation>
    </message>
    <message>
      <source>Each fit added its training records to the background where their values were new.</source>
      <translation>Cada ajuste adicionou ao fundo os seus registros de treino cujos valores eram novos.</translation>
    </message>
    <message>
      <source>their area times {effort}</source>
      <translation>à sua área vezes {effort}</translation>
    </message>
    <message>
      <source>their area</source>
      <translation>à sua área</translation>
    </message>
    <message>
      <source>The background was all {count:,} valid cells of {region} that had any sampling effort.</source>
      <translation>O fundo consistiu em todas as {count:,} células válidas {region} com algum esforço amostral.</translation>
    </message>
    <message>
      <source>The background was all {count:,} valid cells of {region}.</source>
      <translation>O fundo consistiu em todas as {count:,} células válidas {region}.</translation>
    </message>
    <message>
      <source>The background was {count:,} valid cells of {region}, drawn at random without replacement, in proportion to {weight}.</source>
      <translation>O fundo consistiu em {count:,} células válidas {region}, sorteadas sem reposição, com probabilidade proporcional {weight}.</translation>
    </message>
    <message>
      <source>The points carried no weights.</source>
      <translation>Os pontos não tiveram pesos.</translation>
    </message>
    <message>
      <source>In every fit, metric and threshold, these cells were weighted by {weight}, divided by their chance of being drawn.</source>
      <translation>Em todos os ajustes, métricas e limiares, o peso destas células foi igual {weight}, dividida pela sua probabilidade de serem sorteadas.</translation>
    </message>
    <message>
      <source>the species of its group</source>
      <translation>espécies do seu grupo</translation>
    </message>
    <message>
      <source>all species</source>
      <translation>todas as espécies</translation>
    </message>
    <message>
      <source>the species of its group (for joint Maxent, of all species)</source>
      <translation>espécies do seu grupo (para o Maxent conjunto, de todas as espécies)</translation>
    </message>
    <message>
      <source>The background was {count:,} records of {whose}.</source>
      <translation>O fundo consistiu em {count:,} registros de {whose}.</translation>
    </message>
    <message>
      <source>The background was the {count:,} sites with records of {whose}.</source>
      <translation>O fundo consistiu nos {count:,} locais com registros de {whose}.</translation>
    </message>
    <message>
      <source>the density of {n_records:,} records of a target group (a Gaussian kernel with an SD of {smoothing:,.10g} m)</source>
      <translation>a densidade de {n_records:,} registros de um grupo-alvo (um kernel gaussiano com DP de {smoothing:,.10g} m)</translation>
    </message>
    <message>
      <source>the density of 1 record of a target group (a Gaussian kernel with an SD of {smoothing:,.10g} m)</source>
      <translation>a densidade de 1 registro de um grupo-alvo (um kernel gaussiano com DP de {smoothing:,.10g} m)</translation>
    </message>
    <message>
      <source>The background was all {count:,} records of a target group within {region}.</source>
      <translation>O fundo consistiu em todos os {count:,} registros de um grupo-alvo dentro {region}.</translation>
    </message>
    <message>
      <source>The background was {count:,} of the {n_records:,} records of a target group within {region}.</source>
      <translation>O fundo consistiu em {count:,} dos {n_records:,} registros de um grupo-alvo dentro {region}.</translation>
    </message>
    <message>
      <source>Of these points, {count:,} could be used in tuning.</source>
      <translation>Destes pontos, foi possível usar {count:,} na calibração.</translation>
    </message>
    <message>
      <source>Thresholds for ranges came from the records' scores in trees that were refitted without them, in {count} random parts.</source>
      <translation>Os limiares das distribuições vieram dos valores dos registros em árvores reajustadas sem eles, em {count} partes aleatórias.</translation>
    </message>
    <message>
      <source>We tried a single candidate: {name}.</source>
      <translation>Testamos um único candidato: {name}.</translation>
    </message>
    <message>
      <source>No fold left enough data to train on, so the models were not cross-validated.</source>
      <translation>Nenhuma dobra deixou dados suficientes para o treino, por isso os modelos não foram submetidos a validação cruzada.</translation>
    </message>
    <message>
      <source>The absences were divided and withheld with the records.</source>
      <translation>As ausências foram divididas e reservadas junto com os registros.</translation>
    </message>
    <message>
      <source>Each fold's background was withheld from training with its records.</source>
      <translation>O fundo de cada dobra foi excluído do treino junto com os seus registros.</translation>
    </message>
    <message>
      <source>Records and background within {distance:,.10g} m of a withheld record were also left out of training.</source>
      <translation>Os registros e o fundo até {distance:,.10g} m de um registro reservado também foram excluídos do treino.</translation>
    </message>
    <message>
      <source>Only {tested} of the {count} folds could be tested; the rest held no records or left too little to train on.</source>
      <translation>Só foi possível testar {tested} das {count} dobras; as demais não tinham registros ou deixavam dados insuficientes para o treino.</translation>
    </message>
    <message>
      <source>Only 1 of the {count} folds could be tested; the rest held no records or left too little to train on.</source>
      <translation>Só foi possível testar 1 das {count} dobras; as demais não tinham registros ou deixavam dados insuficientes para o treino.</translation>
    </message>
    <message>
      <source>the AUC against the fold's own background</source>
      <translation>a AUC em relação ao fundo da própria dobra</translation>
    </message>
    <message>
      <source>the AUC against the withheld absences</source>
      <translation>a AUC contra as ausências reservadas</translation>
    </message>
    <message>
      <source>On the withheld records we measured {metrics}.</source>
      <translation>Nos registros reservados, medimos {metrics}.</translation>
    </message>
    <message>
      <source>On the withheld records, with predictions clamped to the training range, we measured {metrics}.</source>
      <translation>Nos registros reservados, com as predições limitadas ao intervalo de treino (clamping), medimos {metrics}.</translation>
    </message>
    <message>
      <source>We computed {criteria} from the Bernoulli likelihood of the models fitted to all sites, with non-zero coefficients counted as parameters.</source>
      <translation>Calculamos {criteria} a partir da verossimilhança de Bernoulli dos modelos ajustados a todos os locais, com os coeficientes não nulos contados como parâmetros.</translation>
    </message>
    <message>
      <source>We computed {criteria} from the models fitted to all records, with raw output scaled to sum to 1 over {domain} and non-zero coefficients counted as parameters ({source}).</source>
      <translation>Calculamos {criteria} a partir dos modelos ajustados a todos os registros, com a saída bruta normalizada para somar 1 sobre {domain} e os coeficientes não nulos contados como parâmetros ({source}).</translation>
    </message>
    <message>
      <source>all valid cells, each counted equally,</source>
      <translation>todas as células válidas, contadas por igual,</translation>
    </message>
    <message>
      <source>the weighted background</source>
      <translation>o fundo ponderado</translation>
    </message>
    <message>
      <source>all valid cells, each weighted by its area and sampling effort,</source>
      <translation>todas as células válidas, cada uma ponderada pela sua área e pelo seu esforço amostral,</translation>
    </message>
    <message>
      <source>all valid cells, each weighted by its area,</source>
      <translation>todas as células válidas, cada uma ponderada pela sua área,</translation>
    </message>
    <message>
      <source>We meant to select the candidate with {criterion}, but none was eligible.</source>
      <translation>Pretendíamos selecionar o candidato com {criterion}, mas nenhum era elegível.</translation>
    </message>
    <message>
      <source>We chose the final settings ourselves: {name}.</source>
      <translation>Escolhemos manualmente a configuração final: {name}.</translation>
    </message>
    <message>
      <source>The final model is {name}.</source>
      <translation>O modelo final é {name}.</translation>
    </message>
    <message>
      <source>We kept the default settings: {name}.</source>
      <translation>Mantivemos a configuração padrão: {name}.</translation>
    </message>
    <message>
      <source>Of the candidates, {count} could be ranked.</source>
      <translation>Dos candidatos, foi possível ordenar {count}.</translation>
    </message>
    <message>
      <source>Of the candidates, 1 could be ranked.</source>
      <translation>Dos candidatos, foi possível ordenar 1.</translation>
    </message>
    <message>
      <source>We selected the candidate with {criterion}: {name}.</source>
      <translation>Selecionamos o candidato com {criterion}: {name}.</translation>
    </message>
    <message>
      <source>These settings were fitted in addition to the grid.</source>
      <translation>Esta configuração foi ajustada além das da grade.</translation>
    </message>
    <message>
      <source>a training AUC of {value}</source>
      <translation>uma AUC de treino de {value}</translation>
    </message>
    <message>
      <source>a validation AUC of {value}</source>
      <translation>uma AUC de validação de {value}</translation>
    </message>
    <message>
      <source>a 10% omission rate of {value}</source>
      <translation>uma taxa de omissão a 10% de {value}</translation>
    </message>
    <message>
      <source>{scores} (mean ± SD over folds)</source>
      <translation>{scores} (média ± DP entre as dobras)</translation>
    </message>
    <message>
      <source>These settings gave {scores}, and the final model was fitted to all records.</source>
      <translation>Esta configuração obteve {scores}, e o modelo final foi ajustado a todos os registros.</translation>
    </message>
    <message>
      <source>To measure uncertainty, we refitted the final settings to {count:,} bootstrap samples.</source>
      <translation>Para medir a incerteza, reajustamos a configuração final a {count:,} amostras bootstrap.</translation>
    </message>
    <message>
      <source>We measured each predictor's importance as the drop in training AUC when its values were permuted among records and background, as a percentage of all such drops.</source>
      <translation>Medimos a importância de cada preditor como a queda da AUC de treino quando os seus valores foram permutados entre registros e fundo, em porcentagem do total dessas quedas.</translation>
    </message>
    <message>
      <source>Selected against default</source>
      <translation>Selecionado versus padrão</translation>
    </message>
    <message>
      <source>The records are hidden: none is shown.</source>
      <translation>Os registros estão ocultos: nenhum é mostrado.</translation>
    </message>
    <message>
      <source>Niche model report, made with NicheTune {version}.</source>
      <translation>Relatório de modelo de nicho, gerado com o NicheTune {version}.</translation>
    </message>
    <message>
      <source>On this page, the background is the survey’s absences.</source>
      <translation>Nesta página, o fundo são as ausências do levantamento.</translation>
    </message>
    <message>
      <source>{species}: niche model report</source>
      <translation>{species}: relatório do modelo de nicho</translation>
    </message>
    <message>
      <source>This model was imported, not tuned here. Its predictors are {names}.</source>
      <translation>Este modelo foi importado, e não calibrado aqui. Os seus preditores são {names}.</translation>
    </message>
    <message>
      <source>A lambdas file holds coefficients and ranges, but no records, background, folds or settings. So this report has no scores, tuning plots, importance, methods text or command. To score the model on records, use nichetune:evaluate.</source>
      <translation>Um arquivo lambdas contém coeficientes e intervalos, mas não registros, fundo, dobras nem configuração. Por isso, este relatório não tem métricas, gráficos de calibração, importância, texto de métodos nem comando. Para avaliar o modelo com registros, use nichetune:evaluate.</translation>
    </message>
    <message>
      <source>Maps</source>
      <translation>Mapas</translation>
    </message>
    <message>
      <source>To add maps, give PREDICTORS to nichetune:report.</source>
      <translation>Para incluir mapas, forneça PREDICTORS a nichetune:report.</translation>
    </message>
    <message>
      <source>Selected: {name}</source>
      <translation>Selecionado: {name}</translation>
    </message>
    <message>
      <source>Default: {name}</source>
      <translation>Padrão: {name}</translation>
    </message>
    <message>
      <source>Predicted suitability</source>
      <translation>Adequabilidade predita</translation>
    </message>
    <message>
      <source>Predictions are clamped.</source>
      <translation>As predições usam clamping.</translation>
    </message>
    <message>
      <source>The predictors are from {files} ({crs}).</source>
      <translation>Os preditores vêm de {files} ({crs}).</translation>
    </message>
    <message>
      <source>The maps cover the model's study area.</source>
      <translation>Os mapas cobrem a área de estudo do modelo.</translation>
    </message>
    <message>
      <source>White dots are the records.</source>
      <translation>Os pontos brancos são os registros.</translation>
    </message>
    <message>
      <source>Any study area is hidden with the records, so the whole rasters are shown.</source>
      <translation>A área de estudo, se houver, está oculta com os registros, por isso mostram-se os rasters inteiros.</translation>
    </message>
    <message>
      <source>Where the records are</source>
      <translation>Onde estão os registros</translation>
    </message>
    <message>
      <source>As dots, the {count:,} records would hide the maps above. Grey has none.</source>
      <translation>Como pontos, os {count:,} registros esconderiam os mapas acima. Em cinza não há nenhum.</translation>
    </message>
    <message>
      <source>Every candidate's scores</source>
      <translation>Métricas de todos os candidatos</translation>
    </message>
    <message>
      <source>Bars span one standard deviation over the folds on each side of the mean.</source>
      <translation>As barras abrangem um desvio padrão entre as dobras de cada lado da média.</translation>
    </message>
    <message>
      <source>Candidates below the dotted line, at ΔAICc = 2, have substantial support; the axes of differences are stretched near 0.</source>
      <translation>Os candidatos abaixo da linha pontilhada, em ΔAICc = 2, têm suporte substancial; os eixos das diferenças estão ampliados perto de 0.</translation>
    </message>
    <message>
      <source>The default settings are not in the grid, so they have no ΔAICc.</source>
      <translation>A configuração padrão não está na grade, por isso não tem ΔAICc.</translation>
    </message>
    <message>
      <source>Higher is better for the validation AUC and Boyce index, and lower for omission.</source>
      <translation>Valores maiores são melhores na AUC de validação e no índice de Boyce, e menores, na omissão.</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>Dobras</translation>
    </message>
    <message>
      <source>The folds</source>
      <translation>As dobras</translation>
    </message>
    <message>
      <source>Dots are records, and the paler points are background.</source>
      <translation>Os pontos são registros, e os mais claros são o fundo.</translation>
    </message>
    <message>
      <source>A random {count:,} of the records are drawn.</source>
      <translation>São desenhados {count:,} dos registros, tomados ao acaso.</translation>
    </message>
    <message>
      <source>Background has the colour of the fold that withholds it.</source>
      <translation>O fundo tem a cor da dobra que o reserva.</translation>
    </message>
    <message>
      <source>The background belongs to no fold.</source>
      <translation>O fundo não pertence a nenhuma dobra.</translation>
    </message>
    <message>
      <source>Cautions</source>
      <translation>Ressalvas</translation>
    </message>
    <message>
      <source>None of the checks on the grid, scores, folds and data raised a caution.</source>
      <translation>Nenhuma das verificações da grade, das métricas, das dobras e dos dados gerou ressalvas.</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>Métodos</translation>
    </message>
    <message>
      <source>To adapt for a paper. Add the sources of the records and predictors.</source>
      <translation>Para adaptar a um artigo. Acrescente as fontes dos registros e dos preditores.</translation>
    </message>
    <message>
      <source>References</source>
      <translation>Referências</translation>
    </message>
    <message>
      <source>Repeat this run</source>
      <translation>Repetir esta execução</translation>
    </message>
    <message>
      <source>The model was made with {software}.</source>
      <translation>O modelo foi criado com {software}.</translation>
    </message>
    <message>
      <source>The niches of {first} and {second} overlap by D = {d} and I = {i}.</source>
      <translation>Os nichos de {first} e {second} se sobrepõem com D = {d} e I = {i}.</translation>
    </message>
    <message>
      <source>Conditions that both regions have hold {one:.0%} of the first niche and {other:.0%} of the second. Within them, expansion is {expansion}, stability {stability} and unfilling {unfilling}.</source>
      <translation>As condições comuns às duas regiões contêm {one:.0%} do primeiro nicho e {other:.0%} do segundo. Dentro delas, a expansão é {expansion}, a estabilidade {stability} e o não preenchimento {unfilling}.</translation>
    </message>
    <message>
      <source>Identity test, of whether D is lower than if both had one niche: p = {p}.</source>
      <translation>Teste de identidade, de se D é menor do que se ambos tivessem um mesmo nicho: p = {p}.</translation>
    </message>
    <message>
      <source>Similarity test, of whether D is higher than with a niche placed at random: p = {one} when {first} is moved, and p = {other} when {second} is.</source>
      <translation>Teste de similaridade, de se D é maior do que com um nicho posicionado ao acaso: p = {one} ao deslocar {first}, e p = {other} ao deslocar {second}.</translation>
    </message>
    <message>
      <source>Without allowing for the available conditions, D = {d:.2f} and I = {i:.2f}.</source>
      <translation>Sem levar em conta as condições disponíveis, D = {d:.2f} e I = {i:.2f}.</translation>
    </message>
    <message>
      <source>A niche that lies wholly outside the shared conditions leaves measures undefined.</source>
      <translation>Um nicho situado por inteiro fora das condições comuns deixa medidas indefinidas.</translation>
    </message>
    <message>
      <source>Niches of {first} and {second}</source>
      <translation>Nichos de {first} e {second}</translation>
    </message>
    <message>
      <source>Tests</source>
      <translation>Testes</translation>
    </message>
    <message>
      <source>Identity</source>
      <translation>Identidade</translation>
    </message>
    <message>
      <source>Similarity, first niche moved</source>
      <translation>Similaridade, primeiro nicho deslocado</translation>
    </message>
    <message>
      <source>Similarity, second niche moved</source>
      <translation>Similaridade, segundo nicho deslocado</translation>
    </message>
    <message>
      <source>Occupied, in conditions of one region only</source>
      <translation>Ocupado, em condições de uma só região</translation>
    </message>
    <message>
      <source>Available to {name}</source>
      <translation>Disponível para {name}</translation>
    </message>
    <message>
      <source>Unfilling is occupied only by the first niche, expansion only by the second, and stability by both. Stronger colour means denser records. The arrow runs from the centre of the first niche to that of the second.</source>
      <translation>O não preenchimento é ocupado só pelo primeiro nicho; a expansão, só pelo segundo; e a estabilidade, por ambos. Cor mais forte indica registros mais densos. A seta vai do centro do primeiro nicho ao do segundo.</translation>
    </message>
    <message>
      <source>The two niches on the first two principal components</source>
      <translation>Os dois nichos nos dois primeiros componentes principais</translation>
    </message>
    <message>
      <source>The correlation of each predictor with the axes.</source>
      <translation>A correlação de cada preditor com os eixos.</translation>
    </message>
    <message>
      <source>Iterations</source>
      <translation>Iterações</translation>
    </message>
    <message>
      <source>Overlap under each null hypothesis (bars), and as observed (line).</source>
      <translation>Sobreposição sob cada hipótese nula (barras) e observada (linha).</translation>
    </message>
    <message>
      <source>Histograms of the null distributions</source>
      <translation>Histogramas das distribuições nulas</translation>
    </message>
    <message>
      <source>lower than the null</source>
      <translation>menor do que o valor nulo</translation>
    </message>
    <message>
      <source>higher than the null</source>
      <translation>maior do que o valor nulo</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Teste</translation>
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
      <translation>Média nula</translation>
    </message>
    <message>
      <source>Alternative</source>
      <translation>Alternativa</translation>
    </message>
    <message>
      <source>Every test is one-sided. A small p means that the niches differ in the identity test, and that they are more alike than by chance in the similarity tests.</source>
      <translation>Todos os testes são unilaterais. Um valor p pequeno significa, no teste de identidade, que os nichos diferem e, nos de similaridade, que são mais parecidos do que o esperado ao acaso.</translation>
    </message>
    <message>
      <source>We compared the niches of {first} ({n_first:,} records) and {second} ({n_second:,} records), with one record a cell, in environmental space ({source}), using NicheTune {version}. The axes were the first two principal components of {names}, which held {share:.0%} of the variance in the backgrounds of both ({b_first:,} and {b_second:,} cells, weighted by area). Gaussian kernel densities of records and background were estimated on a grid of {cells} × {cells} cells with the reference bandwidth, and cut off at the lowest density of any of their points.</source>
      <translation>Comparamos os nichos de {first} ({n_first:,} registros) e {second} ({n_second:,} registros), com um registro por célula, no espaço ambiental ({source}), usando o NicheTune {version}. Os eixos foram os dois primeiros componentes principais de {names}, que retiveram {share:.0%} da variância nos fundos de ambos ({b_first:,} e {b_second:,} células, ponderadas pela área). As densidades dos registros e do fundo foram estimadas com kernels gaussianos em uma grade de {cells} × {cells} células, com a largura de banda de referência, e truncadas na menor densidade de qualquer um dos seus pontos.</translation>
    </message>
    <message>
      <source>Overlap was measured by Schoener's D and by I ({overlap}). Expansion, stability and unfilling were measured on the densities of records, within the conditions that both regions have ({shifts}). The identity test split the pooled records at random into the original sample sizes, and tested for less overlap than that gave.</source>
      <translation>A sobreposição foi medida pelo D de Schoener e por I ({overlap}). A expansão, a estabilidade e o não preenchimento (unfilling) foram medidos nas densidades dos registros, dentro das condições comuns às duas regiões ({shifts}). O teste de identidade repartiu ao acaso o conjunto dos registros nos tamanhos amostrais originais e verificou se a sobreposição era menor do que a assim obtida.</translation>
    </message>
    <message>
      <source>To allow for availability, D and I used the density of records divided by that of the background, and a record's odds of going to either sample were in proportion to the density of its conditions in that sample's background.</source>
      <translation>Para levar em conta a disponibilidade, D e I usaram a densidade dos registros dividida pela do fundo, e as chances (odds) de um registro ir para uma ou outra amostra foram proporcionais à densidade das suas condições no fundo dessa amostra.</translation>
    </message>
    <message>
      <source>No correction was made for the availability of conditions.</source>
      <translation>Não se fez correção pela disponibilidade das condições.</translation>
    </message>
    <message>
      <source>The similarity tests moved each niche in turn to random conditions of its own background, and tested for more overlap than that gave. Each test was one-sided, with {count:,} iterations (seed {seed}).</source>
      <translation>Os testes de similaridade deslocaram cada nicho, um de cada vez, para condições aleatórias do seu próprio fundo e verificaram se a sobreposição era maior do que a assim obtida. Cada teste foi unilateral, com {count:,} iterações (semente {seed}).</translation>
    </message>
    <message>
      <source>The similarity tests moved each niche in turn to random conditions of its own background, and tested for more overlap than that gave. Each test was one-sided, with 1 iteration (seed {seed}).</source>
      <translation>Os testes de similaridade deslocaram cada nicho, um de cada vez, para condições aleatórias do seu próprio fundo e verificaram se a sobreposição era maior do que a assim obtida. Cada teste foi unilateral, com 1 iteração (semente {seed}).</translation>
    </message>
    <message>
      <source>Continuous habitat suitability index</source>
      <translation>Índice contínuo de adequabilidade de habitat</translation>
    </message>
    <message>
      <source>Partial response plots</source>
      <translation>Gráficos de resposta parcial</translation>
    </message>
    <message>
      <source>{count} occurrence records</source>
      <translation>{count} registros de ocorrência</translation>
    </message>
    <message>
      <source>The final model was fitted to all records.</source>
      <translation>O modelo final foi ajustado a todos os registros.</translation>
    </message>
    <message>
      <source>One record a raster cell</source>
      <translation>Um registro por célula do raster</translation>
    </message>
    <message>
      <source>{table} is not the main table of “{algorithm}” as it was written, so its model cannot be told. Give that table whole and unedited, with any .history.json file beside it, or make it again.</source>
      <translation>{table} não é a tabela principal de “{algorithm}” tal como foi gravada, por isso não se sabe de que modelo é. Forneça essa tabela inteira e sem edições, com o seu arquivo .history.json ao lado, se houver, ou gere-a de novo.</translation>
    </message>
    <message>
      <source>{table} holds results for {others}, not for {species}. Give those of this model.</source>
      <translation>{table} contém resultados de {others}, não de {species}. Forneça os deste modelo.</translation>
    </message>
    <message>
      <source>{table} is from another model of {species}. Run “{algorithm}” on this one. With hidden records, scenarios must come from the hidden model file.</source>
      <translation>{table} vem de outro modelo de {species}. Execute “{algorithm}” com este. Com registros ocultos, os cenários devem vir do arquivo de modelo oculto.</translation>
    </message>
    <message>
      <source>{table} is about the candidate {other}, but {name} is selected. Run “{algorithm}” on the selected one, or select the other with nichetune:selectmodel.</source>
      <translation>{table} trata do candidato {other}, mas o selecionado é {name}. Execute “{algorithm}” com o selecionado, ou selecione o outro com nichetune:selectmodel.</translation>
    </message>
    <message>
      <source>AUC against background</source>
      <translation>AUC contra o fundo</translation>
    </message>
    <message>
      <source>AUC against absences</source>
      <translation>AUC contra as ausências</translation>
    </message>
    <message>
      <source>Partial ROC ratio</source>
      <translation>Razão da ROC parcial</translation>
    </message>
    <message>
      <source>Correlation with presence</source>
      <translation>Correlação com a presença</translation>
    </message>
    <message>
      <source>Omission at the 10% training threshold</source>
      <translation>Omissão no limiar de 10% de treino</translation>
    </message>
    <message>
      <source>Omission at the minimum training presence</source>
      <translation>Omissão na presença mínima de treino</translation>
    </message>
    <message>
      <source>TSS at the training threshold of most sensitivity plus specificity</source>
      <translation>TSS no limiar de treino de máxima sensibilidade mais especificidade</translation>
    </message>
    <message>
      <source>{n_present:,.0f} presences</source>
      <translation>{n_present:,.0f} presenças</translation>
    </message>
    <message>
      <source>1 presence</source>
      <translation>1 presença</translation>
    </message>
    <message>
      <source>{n_absent:,.0f} absences</source>
      <translation>{n_absent:,.0f} ausências</translation>
    </message>
    <message>
      <source>1 absence</source>
      <translation>1 ausência</translation>
    </message>
    <message>
      <source>{n_backgr:,.0f} background points</source>
      <translation>{n_backgr:,.0f} pontos de fundo</translation>
    </message>
    <message>
      <source>1 background point</source>
      <translation>1 ponto de fundo</translation>
    </message>
    <message>
      <source>Whether any test site was also a training site is unknown.</source>
      <translation>Não se sabe se algum local de teste foi também de treino.</translation>
    </message>
    <message>
      <source>Of the test sites, {count:,} were also training sites.</source>
      <translation>Dos locais de teste, {count:,} foram também de treino.</translation>
    </message>
    <message>
      <source>Of the test sites, 1 was also a training site.</source>
      <translation>Dos locais de teste, 1 foi também de treino.</translation>
    </message>
    <message>
      <source>No test site was a training site.</source>
      <translation>Nenhum local de teste foi de treino.</translation>
    </message>
    <message>
      <source>We tested the final model on {sites}.</source>
      <translation>Testamos o modelo final com {sites}.</translation>
    </message>
    <message>
      <source>We compared the final settings with {iterations:,} null models, fitted to random points in place of the records ({source}).</source>
      <translation>Comparamos a configuração final com {iterations:,} modelos nulos, ajustados a pontos aleatórios em vez dos registros ({source}).</translation>
    </message>
    <message>
      <source>{title} was {observed:.3f}, against a null mean of {null_mean:.3f} (p = {p_value:.2g}).</source>
      <translation>{title}: {observed:.3f}, contra uma média nula de {null_mean:.3f} (p = {p_value:.2g}).</translation>
    </message>
    <message>
      <source>climate models</source>
      <translation>modelos climáticos</translation>
    </message>
    <message>
      <source>pathways</source>
      <translation>trajetórias</translation>
    </message>
    <message>
      <source>periods</source>
      <translation>períodos</translation>
    </message>
    <message>
      <source>We projected the model to one scenario ({kinds}).</source>
      <translation>Projetamos o modelo para um cenário ({kinds}).</translation>
    </message>
    <message>
      <source>We projected the model to {count} scenarios ({kinds}).</source>
      <translation>Projetamos o modelo para {count} cenários ({kinds}).</translation>
    </message>
    <message>
      <source>The projections covered the whole rasters.</source>
      <translation>As projeções cobriram os rasters inteiros.</translation>
    </message>
    <message>
      <source>The projections covered only an area drawn around the records.</source>
      <translation>As projeções cobriram só uma área traçada em torno dos registros.</translation>
    </message>
    <message>
      <source>The projections covered an area that we chose.</source>
      <translation>As projeções cobriram uma área que escolhemos.</translation>
    </message>
    <message>
      <source>One threshold, {rule}, gave today's range and each scenario's.</source>
      <translation>Um só limiar, {rule}, deu a distribuição atual e a de cada cenário.</translation>
    </message>
    <message>
      <source>Projections were clamped to the training range.</source>
      <translation>As projeções usaram clamping ao intervalo de treino.</translation>
    </message>
    <message>
      <source>Projections were not clamped.</source>
      <translation>As projeções não usaram clamping.</translation>
    </message>
    <message>
      <source>dispersal up to {distance:,.10g} m</source>
      <translation>dispersão de até {distance:,.10g} m</translation>
    </message>
    <message>
      <source>unlimited dispersal</source>
      <translation>dispersão ilimitada</translation>
    </message>
    <message>
      <source>no dispersal</source>
      <translation>dispersão nula</translation>
    </message>
    <message>
      <source>limited dispersal</source>
      <translation>dispersão limitada</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} a {high}</translation>
    </message>
    <message>
      <source>by {span} with {dispersal}</source>
      <translation>em {span} com {dispersal}</translation>
    </message>
    <message>
      <source>The range changed {changes}.</source>
      <translation>A distribuição mudou {changes}.</translation>
    </message>
    <message>
      <source>Conditions were novel (MESS below 0) in {span} of today's and the projected range.</source>
      <translation>As condições foram novas (MESS abaixo de 0) em {span} da distribuição atual e da projetada.</translation>
    </message>
    <message>
      <source>The test gave: {scores}.</source>
      <translation>O teste deu: {scores}.</translation>
    </message>
    <message>
      <source>The model is not shown to beat null models.</source>
      <translation>Não se demonstrou que o modelo supera os modelos nulos.</translation>
    </message>
    <message>
      <source>Its AUC has p = {p_value:.2g} against {n_null:,.0f} of them.</source>
      <translation>A sua AUC tem p = {p_value:.2g} contra {n_null:,.0f} deles.</translation>
    </message>
    <message>
      <source>The model does poorly on the test sites.</source>
      <translation>O modelo tem mau desempenho nos locais de teste.</translation>
    </message>
    <message>
      <source>Its AUC there is {auc:.2f}, where chance gives 0.5.</source>
      <translation>A sua AUC ali é {auc:.2f}, quando o acaso dá 0.5.</translation>
    </message>
    <message>
      <source>The test is not independent.</source>
      <translation>O teste não é independente.</translation>
    </message>
    <message>
      <source>Some projections rest on novel conditions.</source>
      <translation>Algumas projeções se apoiam em condições novas.</translation>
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
      <translation>DP nulo</translation>
    </message>
    <message>
      <source>The selected settings against null models</source>
      <translation>A configuração selecionada contra os modelos nulos</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Scores on the test sites</source>
      <translation>Métricas nos locais de teste</translation>
    </message>
    <message>
      <source>Today's range covers {area:,.2f} km².</source>
      <translation>A distribuição atual cobre {area:,.2f} km².</translation>
    </message>
    <message>
      <source>Each scenario was mapped on today's grid, and compared with today over the cells that have values at both times. With unlimited dispersal every gain counts, and with none no gain does.</source>
      <translation>Cada cenário foi mapeado na grade atual e comparado com o presente nas células que têm valores nas duas épocas. Com dispersão ilimitada contam todos os ganhos, e sem dispersão, nenhum.</translation>
    </message>
    <message>
      <source>With limited dispersal, gains count within {km:,.6g} km of today's range.</source>
      <translation>Com dispersão limitada, contam os ganhos a até {km:,.6g} km da distribuição atual.</translation>
    </message>
    <message>
      <source>Areas are true cell areas on the WGS 84 ellipsoid. The novel share is the part of today's and the scenario's range together where MESS is below 0, so that the model extrapolates. The shift is the distance on the sphere between the area-weighted centroids of the two ranges, and its bearing runs clockwise from north.</source>
      <translation>As áreas são as reais das células no elipsoide WGS 84. A proporção de condições novas é a parte da distribuição atual e da do cenário, juntas, onde o MESS é menor que 0 e o modelo, portanto, extrapola. O deslocamento é a distância na esfera entre os centroides das duas distribuições, ponderados pela área, e o seu rumo é medido a partir do norte, no sentido horário.</translation>
    </message>
    <message>
      <source>Predictors were clamped to their training ranges.</source>
      <translation>Aplicou-se aos preditores clamping aos seus intervalos de treino.</translation>
    </message>
    <message>
      <source>Predictors were not clamped.</source>
      <translation>Não se aplicou clamping aos preditores.</translation>
    </message>
    <message>
      <source>Range change under scenarios</source>
      <translation>Mudança de distribuição nos cenários</translation>
    </message>
    <message>
      <source>All species</source>
      <translation>Todas as espécies</translation>
    </message>
    <message>
      <source>Net change in range, and its share of novel conditions</source>
      <translation>Mudança líquida da distribuição e a sua proporção de condições novas</translation>
    </message>
    <message>
      <source>A dot is a species' mean over climate models, and a bar the mean of the species.</source>
      <translation>Cada ponto é a média de uma espécie entre os modelos climáticos, e cada barra, a média das espécies.</translation>
    </message>
    <message>
      <source>Where the climate models agree</source>
      <translation>Onde os modelos climáticos concordam</translation>
    </message>
    <message>
      <source>Change from today's range with unlimited dispersal, in all or only some of the climate models. In hatched places more than half of them have conditions that the model never saw. Titles give the mean and the range over climate models.</source>
      <translation>Mudança em relação à distribuição atual com dispersão ilimitada, em todos os modelos climáticos ou só em alguns. Nos locais hachurados, mais da metade deles tem condições que o modelo nunca viu. Os títulos dão a média e o intervalo entre os modelos climáticos.</translation>
    </message>
    <message>
      <source>A dot is a climate model, and a bar their mean.</source>
      <translation>Cada ponto é um modelo climático, e cada barra, a sua média.</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelos</translation>
    </message>
    <message>
      <source>The mean over climate models, with the lowest and the highest.</source>
      <translation>A média entre os modelos climáticos, com o mínimo e o máximo.</translation>
    </message>
    <message>
      <source>Scenario</source>
      <translation>Cenário</translation>
    </message>
    <message>
      <source>Dispersal</source>
      <translation>Dispersão</translation>
    </message>
    <message>
      <source>Range (km²)</source>
      <translation>Distribuição (km²)</translation>
    </message>
    <message>
      <source>Novel (%)</source>
      <translation>Cond. novas (%)</translation>
    </message>
    <message>
      <source>Shift (km)</source>
      <translation>Deslocamento (km)</translation>
    </message>
    <message>
      <source>A change rests on extrapolation as far as its conditions are novel.</source>
      <translation>Uma mudança se apoia em extrapolação na medida em que as suas condições são novas.</translation>
    </message>
    <message>
      <source>Lost (km²)</source>
      <translation>Perdida (km²)</translation>
    </message>
    <message>
      <source>Gained (km²)</source>
      <translation>Ganha (km²)</translation>
    </message>
    <message>
      <source>Bearing (°)</source>
      <translation>Rumo (°)</translation>
    </message>
    <message>
      <source>Net change, 95% bootstrap interval</source>
      <translation>Mudança líquida, intervalo bootstrap de 95%</translation>
    </message>
    <message>
      <source>Each scenario</source>
      <translation>Cada cenário</translation>
    </message>
    <message>
      <source>Net {net}, novel {novel}</source>
      <translation>Líquida {net}, novas {novel}</translation>
    </message>
    <message>
      <source>Novel in most</source>
      <translation>Novas na maioria</translation>
    </message>
    <message>
      <source>the whole of today's rasters</source>
      <translation>a totalidade dos rasters atuais</translation>
    </message>
    <message>
      <source>the study area given for the projection</source>
      <translation>a área de estudo fornecida para a projeção</translation>
    </message>
    <message>
      <source>an area drawn around the records</source>
      <translation>uma área traçada em torno dos registros</translation>
    </message>
    <message>
      <source>{count:,} cells</source>
      <translation>{count:,} células</translation>
    </message>
    <message>
      <source>1 cell</source>
      <translation>1 célula</translation>
    </message>
    <message>
      <source>{area:,.0f} km²</source>
      <translation>{area:,.0f} km²</translation>
    </message>
    <message>
      <source>The model is {candidate}, and gives the probability of presence.</source>
      <translation>O modelo é {candidate}, e dá a probabilidade de presença.</translation>
    </message>
    <message>
      <source>The model is {candidate}, on the {scale} scale.</source>
      <translation>O modelo é {candidate}, na escala {scale}.</translation>
    </message>
    <message>
      <source>The area projected is {where} ({size}).</source>
      <translation>A área projetada é {where} ({size}).</translation>
    </message>
    <message>
      <source>One threshold serves all times: {value:.4g} ({rule}).</source>
      <translation>Um só limiar serve a todas as épocas: {value:.4g} ({rule}).</translation>
    </message>
    <message>
      <source>The area projected was drawn around the records, so no gain beyond it is counted. For the whole region, give wider rasters and no such study area.</source>
      <translation>A área projetada foi traçada em torno dos registros, por isso nenhum ganho fora dela é contado. Para a região inteira, forneça rasters mais amplos e omita essa área de estudo.</translation>
    </message>
    <message>
      <source>{area:,.2f} km²</source>
      <translation>{area:,.2f} km²</translation>
    </message>
    <message>
      <source>Left out for having values at one time only: {now} of today's range, and {then} of the scenario's.</source>
      <translation>Excluídos por terem valores em uma só época: {now} da distribuição atual e {then} da do cenário.</translation>
    </message>
    <message>
      <source>In {names}, over a quarter of the range lies outside the conditions that the model was trained on. Read those changes as extrapolation.</source>
      <translation>Em {names}, mais de um quarto da distribuição fica fora das condições em que o modelo foi treinado. Interprete essas mudanças como extrapolação.</translation>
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
      <translation>{mean} ({low} a {high})</translation>
    </message>
    <message>
      <source>Range change by pathway and period</source>
      <translation>Mudança de distribuição por trajetória e período</translation>
    </message>
    <message>
      <source>Predictor screening</source>
      <translation>Triagem de preditores</translation>
    </message>
    <message>
      <source>VIF among all</source>
      <translation>VIF entre todos</translation>
    </message>
    <message>
      <source>VIF among selected</source>
      <translation>VIF entre os selecionados</translation>
    </message>
    <message>
      <source>Closest correlate</source>
      <translation>Mais correlacionado</translation>
    </message>
    <message>
      <source>Correlation</source>
      <translation>Correlação</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <source>{count} of {total} predictors are selected: {names}.</source>
      <translation>Preditores selecionados, {count} de {total}: {names}.</translation>
    </message>
    <message>
      <source>1 of {total} predictors is selected: {names}.</source>
      <translation>Preditor selecionado, 1 de {total}: {names}.</translation>
    </message>
    <message>
      <source>The only predictor is selected: {names}.</source>
      <translation>O único preditor foi selecionado: {names}.</translation>
    </message>
    <message>
      <source>{coefficient} correlations on {cells:,} cells. Predictors were dropped one at a time while a correlation exceeded {r:g} in size or a variance inflation factor (VIF) exceeded {vif:g}.</source>
      <translation>Correlações de {coefficient} em {cells:,} células. Os preditores foram descartados um a um enquanto alguma correlação excedia {r:g} em valor absoluto ou algum fator de inflação da variância (VIF) excedia {vif:g}.</translation>
    </message>
    <message>
      <source>The selected predictors are highlighted.</source>
      <translation>Os preditores selecionados estão destacados.</translation>
    </message>
    <message>
      <source>Each selected predictor, in bold, is followed by the dropped ones closest to it.</source>
      <translation>Cada preditor selecionado, em negrito, é seguido dos descartados mais próximos dele.</translation>
    </message>
    <message>
      <source>Heat map of the correlations between predictors</source>
      <translation>Mapa de calor das correlações entre os preditores</translation>
    </message>
    <message>
      <source>Figure {number}. {title}.</source>
      <translation>Figura {number}. {title}.</translation>
    </message>
    <message>
      <source>Table {number}. {title}.</source>
      <translation>Tabela {number}. {title}.</translation>
    </message>
    <message>
      <source>done</source>
      <translation>concluída</translation>
    </message>
    <message>
      <source>skipped</source>
      <translation>ignorada</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>com falha</translation>
    </message>
    <message>
      <source>weak (validation AUC under 0.7)</source>
      <translation>fraco (AUC de validação abaixo de 0.7)</translation>
    </message>
    <message>
      <source>Niche models by species</source>
      <translation>Modelos de nicho por espécie</translation>
    </message>
    <message>
      <source>(no name)</source>
      <translation>(sem nome)</translation>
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
      <translation>Não calibradas</translation>
    </message>
    <message>
      <source>Tuned</source>
      <translation>Calibradas</translation>
    </message>
    <message>
      <source>Cautions for every species:</source>
      <translation>Ressalvas para todas as espécies:</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <source>MTP omission</source>
      <translation>Omissão MTP</translation>
    </message>
    <message>
      <source>Each species' selected candidate, above the default settings in grey. Weak models are shaded and come first; click a heading to sort. Maps run from dark (unsuitable) to yellow, and ranges end at the 10th percentile training presence. D is Schoener's overlap of the two candidates, from 0 (none) to 1 (the same).</source>
      <translation>O candidato selecionado de cada espécie, acima da configuração padrão em cinza. Os modelos fracos estão sombreados e vêm primeiro; clique em um cabeçalho para ordenar. Os mapas vão do escuro (inadequado) ao amarelo, e as distribuições terminam no percentil 10 das presenças de treino. D é a sobreposição de Schoener entre os dois candidatos, de 0 (nenhuma) a 1 (idênticos).</translation>
    </message>
    <message>
      <source>report</source>
      <translation>relatório</translation>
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
      <translation>log</translation>
    </message>
    <message>
      <source>{count} fits solved to optimality; the largest KKT violation is {error:.1e}.</source>
      <translation>{count} ajustes resolvidos até a otimalidade; a maior violação de KKT é {error:.1e}.</translation>
    </message>
    <message>
      <source>1 fit solved to optimality; the largest KKT violation is {error:.1e}.</source>
      <translation>1 ajuste resolvido até a otimalidade; a maior violação de KKT é {error:.1e}.</translation>
    </message>
    <message>
      <source>{count} fits failed; the notes in the results say why.</source>
      <translation>Ajustes com falha: {count}; as notas dos resultados indicam o motivo.</translation>
    </message>
    <message>
      <source>1 fit failed; the notes in the results say why.</source>
      <translation>1 ajuste falhou; as notas dos resultados indicam o motivo.</translation>
    </message>
    <message>
      <source>Note: {fallback}.</source>
      <translation>Nota: {fallback}.</translation>
    </message>
    <message>
      <source>Chosen by name</source>
      <translation>Escolhido pelo nome</translation>
    </message>
    <message>
      <source>Selected ({rule}): {scores}.</source>
      <translation>Selecionado ({rule}): {scores}.</translation>
    </message>
    <message>
      <source>The selected model has no coefficients, so its map is flat. Try lower multipliers.</source>
      <translation>O modelo selecionado não tem coeficientes, por isso o seu mapa é constante. Tente multiplicadores mais baixos.</translation>
    </message>
    <message>
      <source>Default settings: {scores}.</source>
      <translation>Configuração padrão: {scores}.</translation>
    </message>
    <message>
      <source>AICc of the default settings minus that of the selected candidate: {gap:+.1f}.</source>
      <translation>AICc da configuração padrão menos o do candidato selecionado: {gap:+.1f}.</translation>
    </message>
    <message>
      <source>The leading candidates</source>
      <translation>Os melhores candidatos</translation>
    </message>
    <message>
      <source>In the order of the rule “{rule}”.</source>
      <translation>Na ordem da regra “{rule}”.</translation>
    </message>
    <message>
      <source>The selected one is shaded.</source>
      <translation>O selecionado está sombreado.</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Configuração</translation>
    </message>
    <message>
      <source>The ensemble and its members</source>
      <translation>O ensemble e os seus membros</translation>
    </message>
    <message>
      <source>All were fitted and scored on the same records and folds. To map where the members disagree, ask nichetune:predict for UNCERTAINTY.</source>
      <translation>Todos foram ajustados e avaliados com os mesmos registros e dobras. Para mapear onde os membros discordam, peça UNCERTAINTY a nichetune:predict.</translation>
    </message>
    <message>
      <source>Scores of the ensemble and of each member</source>
      <translation>Métricas do ensemble e de cada membro</translation>
    </message>
    <message>
      <source>Validation metrics are the mean ± SD over the folds.</source>
      <translation>As métricas de validação são a média ± DP entre as dobras.</translation>
    </message>
    <message>
      <source>Selected</source>
      <translation>Selecionado</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>Padrão</translation>
    </message>
    <message>
      <source>To add Schoener's D between the two, give PREDICTORS to nichetune:report.</source>
      <translation>Para incluir o D de Schoener entre os dois, forneça PREDICTORS a nichetune:report.</translation>
    </message>
    <message>
      <source>Schoener's D between the two predictions is {d}, where 1 means identical and 0 no overlap ({source}).</source>
      <translation>O D de Schoener entre as duas predições é {d}, sendo 1 predições idênticas e 0 nenhuma sobreposição ({source}).</translation>
    </message>
    <message>
      <source>It compares their raw output on the background points.</source>
      <translation>Compara as saídas brutas nos pontos de fundo.</translation>
    </message>
    <message>
      <source>It compares their raw output on every valid cell of the maps.</source>
      <translation>Compara as saídas brutas em todas as células válidas dos mapas.</translation>
    </message>
    <message>
      <source>The selected settings are the default ones.</source>
      <translation>A configuração selecionada é a padrão.</translation>
    </message>
    <message>
      <source>The default settings could not be fitted.</source>
      <translation>Não foi possível ajustar a configuração padrão.</translation>
    </message>
    <message>
      <source>Scores of the selected and the default settings</source>
      <translation>Métricas da configuração selecionada e da configuração padrão</translation>
    </message>
    <message>
      <source>The default settings are not in the grid, and were fitted in addition.</source>
      <translation>A configuração padrão não está na grade e foi ajustada à parte.</translation>
    </message>
    <message>
      <source>The folds are too many to list; FOLD_RESULTS of nichetune:tune has each.</source>
      <translation>As dobras são muitas para listar; FOLD_RESULTS de nichetune:tune contém todas.</translation>
    </message>
    <message>
      <source>Fold</source>
      <translation>Dobra</translation>
    </message>
    <message>
      <source>Withheld records</source>
      <translation>Registros reservados</translation>
    </message>
    <message>
      <source>Withheld background</source>
      <translation>Fundo reservado</translation>
    </message>
    <message>
      <source>Training records</source>
      <translation>Registros de treino</translation>
    </message>
    <message>
      <source>The selected settings in each fold</source>
      <translation>A configuração selecionada em cada dobra</translation>
    </message>
    <message>
      <source>A fold without scores was not tested.</source>
      <translation>Uma dobra sem métricas não foi testada.</translation>
    </message>
    <message>
      <source>No metric could be tested, so leave out FIGURE.</source>
      <translation>Nenhuma métrica pôde ser testada, por isso omita FIGURE.</translation>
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
      <translation>A até um erro padrão do melhor</translation>
    </message>
    <message>
      <source>Validation AUC (mean ± standard error)</source>
      <translation>AUC de validação (média ± erro padrão)</translation>
    </message>
    <message>
      <source>Dropped (number left)</source>
      <translation>Descartado (número restante)</translation>
    </message>
    <message>
      <source>Training sites</source>
      <translation>Locais de treino</translation>
    </message>
    <message>
      <source>Withheld sites</source>
      <translation>Locais reservados</translation>
    </message>
    <message>
      <source>Predicted probability</source>
      <translation>Probabilidade predita</translation>
    </message>
    <message>
      <source>Share of presences</source>
      <translation>Proporção de presenças</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>Calibração das probabilidades</translation>
    </message>
    <message>
      <source>Sites are grouped by tenths of predicted probability, and larger marks hold more sites. On the dotted line, the probabilities are right.</source>
      <translation>Os locais são agrupados por décimos de probabilidade predita, e as marcas maiores contêm mais locais. Sobre a linha pontilhada, as probabilidades estão corretas.</translation>
    </message>
    <message>
      <source>The test's distances and the map's</source>
      <translation>As distâncias do teste e as do mapa</translation>
    </message>
    <message>
      <source>Where the test's curve lies left of the other, the test is the easier task.</source>
      <translation>Onde a curva do teste fica à esquerda da outra, o teste é a tarefa mais fácil.</translation>
    </message>
    <message>
      <source>Dots mark the medians.</source>
      <translation>Os pontos marcam as medianas.</translation>
    </message>
    <message>
      <source>The map: cells to the nearest record</source>
      <translation>Mapa: das células ao registro mais próximo</translation>
    </message>
    <message>
      <source>Background to the nearest record</source>
      <translation>Do fundo ao registro mais próximo</translation>
    </message>
    <message>
      <source>The test: withheld to the nearest training record</source>
      <translation>Teste: do reservado ao de treino mais próximo</translation>
    </message>
    <message>
      <source>Distance (km)</source>
      <translation>Distância (km)</translation>
    </message>
    <message>
      <source>Within this distance (%)</source>
      <translation>Até esta distância (%)</translation>
    </message>
    <message>
      <source>the lowest AICc</source>
      <translation>o menor AICc</translation>
    </message>
    <message>
      <source>the lowest BIC</source>
      <translation>o menor BIC</translation>
    </message>
    <message>
      <source>the highest mean validation AUC</source>
      <translation>a maior AUC de validação média</translation>
    </message>
    <message>
      <source>the lowest mean difference between training and validation AUC</source>
      <translation>a menor diferença média entre a AUC de treino e a de validação</translation>
    </message>
    <message>
      <source>the highest training AUC</source>
      <translation>a maior AUC de treino</translation>
    </message>
    <message>
      <source>the lowest mean 10% omission rate and, among equals, the highest mean validation AUC</source>
      <translation>a menor taxa média de omissão a 10% e, em caso de empate, a maior AUC de validação média</translation>
    </message>
    <message>
      <source>the lowest mean 10% omission rate and, among equals, the highest mean Boyce index</source>
      <translation>a menor taxa média de omissão a 10% e, em caso de empate, o maior índice de Boyce médio</translation>
    </message>
    <message>
      <source>the default settings</source>
      <translation>a configuração padrão</translation>
    </message>
    <message>
      <source>Records of {species}: {tally}.</source>
      <translation>Registros de {species}: {tally}.</translation>
    </message>
    <message>
      <source>USE_ABSENCES needs a column that tells presences from absences, and {table} has none. Name it in PRESENCE_FIELD.</source>
      <translation>USE_ABSENCES exige uma coluna que distinga presenças de ausências, e {table} não tem nenhuma. Indique-a em PRESENCE_FIELD.</translation>
    </message>
    <message>
      <source>Too few absences: {count}, and a model needs at least {least}. Add some, or omit USE_ABSENCES.</source>
      <translation>Poucas ausências: {count}, e um modelo exige pelo menos {least}. Adicione mais ou omita USE_ABSENCES.</translation>
    </message>
    <message>
      <source>Absences, in place of background: {count:,}.</source>
      <translation>Ausências, em vez de fundo: {count:,}.</translation>
    </message>
    <message>
      <source>The number of background points must be at least 1.</source>
      <translation>O número de pontos de fundo deve ser pelo menos 1.</translation>
    </message>
    <message>
      <source>Background: {count} valid cells drawn.</source>
      <translation>Fundo: {count} células válidas sorteadas.</translation>
    </message>
    <message>
      <source>Background: 1 valid cell drawn.</source>
      <translation>Fundo: 1 célula válida sorteada.</translation>
    </message>
    <message>
      <source>The bias raster has several bands. Give one with a single band.</source>
      <translation>O raster de viés tem várias bandas. Forneça um com uma só banda.</translation>
    </message>
    <message>
      <source>The bias raster has negative values. Give sampling effort, from 0 up.</source>
      <translation>O raster de viés tem valores negativos. Forneça o esforço amostral, a partir de 0.</translation>
    </message>
    <message>
      <source>Cells that each predictor lacks and another has: {costs}.</source>
      <translation>Células que faltam em cada preditor e existem em outro: {costs}.</translation>
    </message>
    <message>
      <source>No background can be drawn: no valid cell has any weight. Check that the rasters, the study area and the bias raster overlap.</source>
      <translation>Não é possível sortear o fundo: nenhuma célula válida tem peso. Verifique se os rasters, a área de estudo e o raster de viés se sobrepõem.</translation>
    </message>
    <message>
      <source>SMOOTHING is {width:g} m, too little for cells of {size:.0f} m. Give at least half a cell, or 0 to use the records as they are.</source>
      <translation>SMOOTHING é {width:g} m, muito pouco para células de {size:.0f} m. Forneça pelo menos meia célula, ou 0 para usar os registros tal como estão.</translation>
    </message>
    <message>
      <source>{table}, row {row}, column {column}: “{text}” is not a weight. Write a number from 0 up, or remove the column.</source>
      <translation>{table}, linha {row}, coluna {column}: “{text}” não é um peso. Escreva um número igual ou maior que 0, ou remova a coluna.</translation>
    </message>
    <message>
      <source>{count} points of {table} are not on the globe: they span {points}, and {crs} spans {globe}.</source>
      <translation>{count} pontos de {table} não estão no globo: abrangem {points}, e {crs} abrange {globe}.</translation>
    </message>
    <message>
      <source>1 point of {table} is not on the globe: it spans {points}, and {crs} spans {globe}.</source>
      <translation>1 ponto de {table} não está no globo: abrange {points}, e {crs} abrange {globe}.</translation>
    </message>
    <message>
      <source>They would fit with x and y swapped: longitude and latitude seem to be swapped. Correct the columns, or set X_FIELD and Y_FIELD.</source>
      <translation>Caberiam trocando x e y: longitude e latitude parecem estar trocadas. Corrija as colunas ou defina X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>Swapping x and y would not help. Check the points' CRS (POINTS_CRS).</source>
      <translation>Trocar x e y não ajudaria. Verifique o SRC dos pontos (POINTS_CRS).</translation>
    </message>
    <message>
      <source>{table} has no species named “{name}”. Set SPECIES to one of: {found}.</source>
      <translation>{table} não tem nenhuma espécie chamada “{name}”. Defina SPECIES como uma destas: {found}.</translation>
    </message>
    <message>
      <source>{table} holds {count} species: {found}. Set SPECIES to one of them, or set POOL_SPECIES to model them as one.</source>
      <translation>{table} contém {count} espécies: {found}. Defina SPECIES como uma delas, ou ative POOL_SPECIES para modelá-las como uma só.</translation>
    </message>
    <message>
      <source>{table} has no usable records ({tally}). Check the file and the filters.</source>
      <translation>{table} não tem registros utilizáveis ({tally}). Verifique o arquivo e os filtros.</translation>
    </message>
    <message>
      <source>Its correlation with {name} is {r:.2f}.</source>
      <translation>A sua correlação com {name} é {r:.2f}.</translation>
    </message>
    <message>
      <source>Its VIF is {vif:.3g}.</source>
      <translation>O seu VIF é {vif:.3g}.</translation>
    </message>
    <message>
      <source>It raises the VIF of {name} to {vif:.3g}.</source>
      <translation>Eleva o VIF de {name} para {vif:.3g}.</translation>
    </message>
    <message>
      <source>Categorical predictors are not screened.</source>
      <translation>Os preditores categóricos não passam pela triagem.</translation>
    </message>
    <message>
      <source>Kept as asked.</source>
      <translation>Mantido a pedido.</translation>
    </message>
    <message>
      <source>Other predictors determine it exactly, so its VIF is infinite.</source>
      <translation>Outros preditores determinam-no exatamente, por isso o seu VIF é infinito.</translation>
    </message>
    <message>
      <source>{count} cells are too few to compare {predictors} predictors. Give a larger study area or N_BACKGROUND.</source>
      <translation>{count} células são insuficientes para comparar {predictors} preditores. Aumente a área de estudo ou N_BACKGROUND.</translation>
    </message>
    <message>
      <source>1 cell is too few to compare {predictors} predictors. Give a larger study area or N_BACKGROUND.</source>
      <translation>1 célula é insuficiente para comparar {predictors} preditores. Aumente a área de estudo ou N_BACKGROUND.</translation>
    </message>
    <message>
      <source>{count} cells are too few to screen 1 predictor. Give a larger study area or N_BACKGROUND.</source>
      <translation>{count} células são insuficientes para examinar 1 preditor. Aumente a área de estudo ou N_BACKGROUND.</translation>
    </message>
    <message>
      <source>1 cell is too few to screen 1 predictor. Give a larger study area or N_BACKGROUND.</source>
      <translation>1 célula é insuficiente para examinar 1 preditor. Aumente a área de estudo ou N_BACKGROUND.</translation>
    </message>
    <message>
      <source>No predictor varies from cell to cell. Give others, or a larger study area.</source>
      <translation>Nenhum preditor varia entre as células. Forneça outros, ou uma área de estudo maior.</translation>
    </message>
    <message>
      <source>It has one value in all the cells compared.</source>
      <translation>Tem o mesmo valor em todas as células comparadas.</translation>
    </message>
    <message>
      <source>Dropped {name}. {reason}</source>
      <translation>{name} descartado. {reason}</translation>
    </message>
    <message>
      <source>Selected {count} of {total} predictors, compared on {cells} cells: {names}.</source>
      <translation>Preditores selecionados, {count} de {total}, comparados em {cells} células: {names}.</translation>
    </message>
    <message>
      <source>Selected 1 of {total} predictors, compared on {cells} cells: {names}.</source>
      <translation>Preditor selecionado, 1 de {total}, comparados em {cells} células: {names}.</translation>
    </message>
    <message>
      <source>Selected the only predictor, screened on {cells} cells: {names}.</source>
      <translation>Selecionado o único preditor, examinado em {cells} células: {names}.</translation>
    </message>
    <message>
      <source>Kept as asked, though collinear past the limits: {names}.</source>
      <translation>Mantidos a pedido, embora colineares além dos limites: {names}.</translation>
    </message>
    <message>
      <source>The column {name} holds words. Give it in CATEGORICAL_FIELDS.</source>
      <translation>A coluna {name} contém texto. Forneça-a em CATEGORICAL_FIELDS.</translation>
    </message>
    <message>
      <source>In the column {name}, the records and the background have no class in common: one has {ours}, and the other {theirs}. Spell the classes alike in both.</source>
      <translation>Na coluna {name}, os registros e o fundo não têm nenhuma classe em comum: uns têm {ours} e o outro {theirs}. Escreva as classes da mesma forma em ambos.</translation>
    </message>
    <message>
      <source>The column {name} seems to be in other units in the records ({ours}) than in the background ({theirs}). Convert one of them.</source>
      <translation>A coluna {name} parece estar em unidades diferentes nos registros ({ours}) e no fundo ({theirs}). Converta uma das duas.</translation>
    </message>
    <message>
      <source>The records spread over half the globe, so they have no hull. Set SHAPE to buffered points or box.</source>
      <translation>Os registros espalham-se por mais de metade do globo, por isso não têm polígono convexo. Defina SHAPE como pontos ou retângulo com buffer.</translation>
    </message>
    <message>
      <source>{table}, row {row}: the coordinates are not on the globe. Check them and the CRS.</source>
      <translation>{table}, linha {row}: as coordenadas não estão no globo. Verifique as coordenadas e o SRC.</translation>
    </message>
    <message>
      <source>The study area would be empty. Give a BUFFER above 0.</source>
      <translation>A área de estudo ficaria vazia. Forneça um BUFFER maior que 0.</translation>
    </message>
    <message>
      <source>No polygon of {regions} holds a record. Check the CRS of both, and that longitude and latitude are not swapped.</source>
      <translation>Nenhum polígono de {regions} contém um registro. Verifique o SRC de ambos e se longitude e latitude não estão trocadas.</translation>
    </message>
    <message>
      <source>{count} of {total} regions hold records.</source>
      <translation>Regiões que contêm registros: {count} de {total}.</translation>
    </message>
    <message>
      <source>1 of {total} regions holds records.</source>
      <translation>1 de {total} regiões contém registros.</translation>
    </message>
    <message>
      <source>The only region holds records.</source>
      <translation>A única região contém registros.</translation>
    </message>
    <message>
      <source>Records in no region, and so outside the area: {count}.</source>
      <translation>Registros fora de todas as regiões e, portanto, fora da área: {count}.</translation>
    </message>
    <message>
      <source>SNAP_DISTANCE needs rasters. Give PREDICTORS, or leave it at 0.</source>
      <translation>SNAP_DISTANCE exige rasters. Forneça PREDICTORS ou deixe o valor em 0.</translation>
    </message>
    <message>
      <source>Without PREDICTORS, tune's own folds may differ from these: it keeps one record a cell, drops those without predictor values, and works in the rasters' CRS. To test on these folds, give tune the outputs with PARTITION set to 5.</source>
      <translation>Sem PREDICTORS, as dobras da própria calibração podem diferir destas: ela mantém um registro por célula, descarta os que não têm valores de preditores e trabalha no SRC dos rasters. Para testar com estas dobras, forneça as saídas à calibração, com PARTITION definido como 5.</translation>
    </message>
    <message>
      <source>Only {count} of the {total} points of {table} lie on valid cells of the rasters. The points span {points} ({points_crs}); the rasters span {rasters} ({rasters_crs}).</source>
      <translation>Só {count} dos {total} pontos de {table} ficam em células válidas dos rasters. Os pontos abrangem {points} ({points_crs}); os rasters abrangem {rasters} ({rasters_crs}).</translation>
    </message>
    <message>
      <source>Only 1 of the {total} points of {table} lies on a valid cell of the rasters. The points span {points} ({points_crs}); the rasters span {rasters} ({rasters_crs}).</source>
      <translation>Só 1 dos {total} pontos de {table} fica em uma célula válida dos rasters. Os pontos abrangem {points} ({points_crs}); os rasters abrangem {rasters} ({rasters_crs}).</translation>
    </message>
    <message>
      <source>{table} has 1 point, and {count} on valid cells of the rasters. The point spans {points} ({points_crs}); the rasters span {rasters} ({rasters_crs}).</source>
      <translation>{table} tem 1 ponto, e {count} em células válidas dos rasters. O ponto abrange {points} ({points_crs}); os rasters abrangem {rasters} ({rasters_crs}).</translation>
    </message>
    <message>
      <source>With x and y swapped, {count} would: longitude and latitude seem to be swapped. Correct the columns, or set X_FIELD and Y_FIELD.</source>
      <translation>Trocando x e y, seriam {count}: longitude e latitude parecem estar trocadas. Corrija as colunas ou defina X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>With x and y swapped, 1 would: longitude and latitude seem to be swapped. Correct the columns, or set X_FIELD and Y_FIELD.</source>
      <translation>Trocando x e y, seria 1: longitude e latitude parecem estar trocadas. Corrija as colunas ou defina X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>Swapping x and y would not help ({tally}). Check the points' CRS (POINTS_CRS), and that the rasters and the study area cover them.</source>
      <translation>Trocar x e y não ajudaria ({tally}). Verifique o SRC dos pontos (POINTS_CRS) e se os rasters e a área de estudo os cobrem.</translation>
    </message>
    <message>
      <source>The rasters' valid cells end at one distance from the records, so a map's outline would give them away. With HIDE_RECORDS, give rasters of a wider region, and the buffers as STUDY_AREA.</source>
      <translation>As células válidas dos rasters terminam a uma mesma distância dos registros, por isso o contorno de um mapa os revelaria. Com HIDE_RECORDS, forneça rasters de uma região mais ampla, e os buffers como STUDY_AREA.</translation>
    </message>
    <message>
      <source>Too few records: at least {least} are needed ({tally}). Add records, or use finer or wider rasters.</source>
      <translation>Poucos registros: são necessários pelo menos {least} ({tally}). Adicione registros, ou use rasters mais finos ou mais amplos.</translation>
    </message>
    <message>
      <source>Thin them with nichetune:thinoccurrences.</source>
      <translation>Faça a rarefação com nichetune:thinoccurrences.</translation>
    </message>
    <message>
      <source>records</source>
      <translation>registros</translation>
    </message>
    <message>
      <source>Use fewer; 10,000 to 100,000 are usually enough.</source>
      <translation>Use menos; de 10 000 a 100 000 costumam bastar.</translation>
    </message>
    <message>
      <source>background points</source>
      <translation>pontos de fundo</translation>
    </message>
    <message>
      <source>classes in the categorical predictor “{name}”</source>
      <translation>classes no preditor categórico “{name}”</translation>
    </message>
    <message>
      <source>Give it as a continuous predictor, or merge its classes.</source>
      <translation>Forneça-o como preditor contínuo, ou junte as suas classes.</translation>
    </message>
    <message>
      <source>Too few background points ({tally}). Check their CRS, or give more.</source>
      <translation>Pontos de fundo insuficientes ({tally}). Verifique o seu SRC ou forneça mais.</translation>
    </message>
    <message>
      <source>“{name}” is identical to “{other}”: their shared features are fitted once, and the repeats dropped.</source>
      <translation>“{name}” é idêntico a “{other}”: as suas feições comuns são ajustadas uma vez, e as repetições, descartadas.</translation>
    </message>
    <message>
      <source>Every predictor is constant over the samples. Give predictors that vary.</source>
      <translation>Todos os preditores são constantes nas amostras. Forneça preditores que variem.</translation>
    </message>
    <message>
      <source>Every record lies outside the background's values of {names}, so any model will look perfect. Check that both use the same units and codes, and cover one region.</source>
      <translation>Todos os registros ficam fora dos valores do fundo em {names}, por isso qualquer modelo parecerá perfeito. Verifique se ambos usam as mesmas unidades e códigos e cobrem a mesma região.</translation>
    </message>
    <message>
      <source>BIAS weights background that is drawn. Give BIAS or BACKGROUND, not both.</source>
      <translation>BIAS pondera o fundo sorteado. Forneça BIAS ou BACKGROUND, não ambos.</translation>
    </message>
    <message>
      <source>background values (points times predictors)</source>
      <translation>valores de fundo (pontos vezes preditores)</translation>
    </message>
    <message>
      <source>Use fewer background points, or drop predictors with nichetune:screenpredictors.</source>
      <translation>Use menos pontos de fundo ou descarte preditores com nichetune:screenpredictors.</translation>
    </message>
    <message>
      <source>The box around the records holds only {share:.2%} of the rasters' valid cells, and a background this large inflates AUC. Give a STUDY_AREA, which nichetune:studyarea makes, or set WHOLE_RASTER to accept the whole raster.</source>
      <translation>O retângulo em torno dos registros contém só {share:.2%} das células válidas dos rasters, e um fundo tão amplo inflaciona a AUC. Forneça uma STUDY_AREA, que nichetune:studyarea cria, ou ative WHOLE_RASTER para aceitar o raster inteiro.</translation>
    </message>
    <message>
      <source>Predictors from fields need BACKGROUND: a table with the same columns.</source>
      <translation>Preditores de campos exigem BACKGROUND: uma tabela com as mesmas colunas.</translation>
    </message>
    <message>
      <source>of other species</source>
      <translation>de outras espécies</translation>
    </message>
    <message>
      <source>marked as absent</source>
      <translation>com marca de ausência</translation>
    </message>
    <message>
      <source>marked as fossil</source>
      <translation>com marca de fóssil</translation>
    </message>
    <message>
      <source>marked as captive or cultivated</source>
      <translation>com marca de cativeiro ou cultivo</translation>
    </message>
    <message>
      <source>without coordinates</source>
      <translation>sem coordenadas</translation>
    </message>
    <message>
      <source>with impossible coordinates</source>
      <translation>com coordenadas impossíveis</translation>
    </message>
    <message>
      <source>at 0°, 0°</source>
      <translation>em 0°, 0°</translation>
    </message>
    <message>
      <source>with too uncertain coordinates</source>
      <translation>com coordenadas muito incertas</translation>
    </message>
    <message>
      <source>outside the rasters</source>
      <translation>fora dos rasters</translation>
    </message>
    <message>
      <source>outside the study area</source>
      <translation>fora da área de estudo</translation>
    </message>
    <message>
      <source>where a predictor has no value</source>
      <translation>onde um preditor não tem valor</translation>
    </message>
    <message>
      <source>in the same cell as an earlier record (duplicates)</source>
      <translation>na mesma célula de um registro anterior (duplicados)</translation>
    </message>
    <message>
      <source>too near a kept record</source>
      <translation>muito perto de um registro mantido</translation>
    </message>
    <message>
      <source>with a weight of 0</source>
      <translation>com peso 0</translation>
    </message>
    <message>
      <source>marked as neither present nor absent</source>
      <translation>sem marca de presença nem de ausência</translation>
    </message>
    <message>
      <source>{count} moved to the nearest valid cell</source>
      <translation>{count} movidos para a célula válida mais próxima</translation>
    </message>
    <message>
      <source>1 moved to the nearest valid cell</source>
      <translation>1 movido para a célula válida mais próxima</translation>
    </message>
    <message>
      <source>{count} read</source>
      <translation>{count} lidos</translation>
    </message>
    <message>
      <source>1 read</source>
      <translation>1 lido</translation>
    </message>
    <message>
      <source>{count} kept</source>
      <translation>{count} mantidos</translation>
    </message>
    <message>
      <source>1 kept</source>
      <translation>1 mantido</translation>
    </message>
    <message>
      <source>No record can be drawn: no valid cell has any suitability and sampling effort. Check that the rasters, the study area and the bias raster overlap.</source>
      <translation>Não é possível sortear registros: nenhuma célula válida tem adequabilidade e esforço amostral. Verifique se os rasters, a área de estudo e o raster de viés se sobrepõem.</translation>
    </message>
    <message>
      <source>Cannot draw {count:,} records without replacement: only {cells:,} cells can hold one. Ask for fewer, or draw with replacement.</source>
      <translation>Não é possível sortear {count:,} registros sem reposição: só {cells:,} células podem receber um. Peça menos, ou sorteie com reposição.</translation>
    </message>
    <message>
      <source>Cannot draw {count:,} records without replacement: only 1 cell can hold one. Ask for fewer, or draw with replacement.</source>
      <translation>Não é possível sortear {count:,} registros sem reposição: só 1 célula pode receber um. Peça menos, ou sorteie com reposição.</translation>
    </message>
    <message>
      <source>{path} is on the scale “{scale}”, but records arise in proportion to raw output. Map it again with SCALE=2 (raw), or give MODEL and PREDICTORS instead.</source>
      <translation>{path} está na escala “{scale}”, mas os registros surgem em proporção à saída bruta. Gere o mapa de novo com SCALE=2 (bruta), ou forneça MODEL e PREDICTORS em vez dele.</translation>
    </message>
    <message>
      <source>Set BAND to one of the bands of {path}: {bands}.</source>
      <translation>Defina BAND como uma das bandas de {path}: {bands}.</translation>
    </message>
    <message>
      <source>{path} holds classes. Give a raster of suitability.</source>
      <translation>{path} contém classes. Forneça um raster de adequabilidade.</translation>
    </message>
    <message>
      <source>{path} has negative values. Give raw suitability, from 0 up, and declare any NoData value.</source>
      <translation>{path} tem valores negativos. Forneça a adequabilidade bruta, a partir de 0, e declare o valor NoData, se houver.</translation>
    </message>
    <message>
      <source>Give at least one sample size and one replicate.</source>
      <translation>Forneça pelo menos um tamanho amostral e uma réplica.</translation>
    </message>
    <message>
      <source>Use smaller samples.</source>
      <translation>Use amostras menores.</translation>
    </message>
    <message>
      <source>Withholding {percent:g}% of {size} records must leave at least {least} for training and 1 for testing. Change SAMPLE_SIZES or TEST_PERCENT.</source>
      <translation>Reservar {percent:g}% de {size} registros deve deixar pelo menos {least} para treino e 1 para teste. Altere SAMPLE_SIZES ou TEST_PERCENT.</translation>
    </message>
    <message>
      <source>Withholding {percent:g}% of 1 record must leave at least {least} for training and 1 for testing. Change SAMPLE_SIZES or TEST_PERCENT.</source>
      <translation>Reservar {percent:g}% de 1 registro deve deixar pelo menos {least} para treino e 1 para teste. Altere SAMPLE_SIZES ou TEST_PERCENT.</translation>
    </message>
    <message>
      <source>N_CELLS and N_BACKGROUND must be at least {least}.</source>
      <translation>N_CELLS e N_BACKGROUND devem ser pelo menos {least}.</translation>
    </message>
    <message>
      <source>Lower N_CELLS.</source>
      <translation>Reduza N_CELLS.</translation>
    </message>
    <message>
      <source>The criteria need at least two candidates to choose from. Give more multipliers.</source>
      <translation>Os critérios precisam de pelo menos dois candidatos para escolher. Forneça mais multiplicadores.</translation>
    </message>
    <message>
      <source>fits</source>
      <translation>ajustes</translation>
    </message>
    <message>
      <source>Use fewer replicates, sample sizes or multipliers.</source>
      <translation>Use menos réplicas, tamanhos amostrais ou multiplicadores.</translation>
    </message>
    <message>
      <source>predictions in a trial (candidates times N_CELLS)</source>
      <translation>predições em um ensaio (candidatos vezes N_CELLS)</translation>
    </message>
    <message>
      <source>Use fewer cells or multipliers.</source>
      <translation>Use menos células ou multiplicadores.</translation>
    </message>
    <message>
      <source>No candidate in any trial has a coefficient, so there is nothing to choose. Use larger SAMPLE_SIZES or lower MULTIPLIERS.</source>
      <translation>Nenhum candidato de nenhum ensaio tem coeficientes, por isso não há o que escolher. Use SAMPLE_SIZES maiores ou MULTIPLIERS mais baixos.</translation>
    </message>
    <message>
      <source>The truth {name} has no model: {why}. Use higher TRUTH_MULTIPLIERS.</source>
      <translation>Não foi possível ajustar o modelo verdadeiro {name}: {why}. Use TRUTH_MULTIPLIERS mais altos.</translation>
    </message>
    <message>
      <source>Every truth is flat, so there is nothing to recover. Use lower TRUTH_MULTIPLIERS.</source>
      <translation>Todos os modelos verdadeiros são constantes, por isso não há o que recuperar. Use TRUTH_MULTIPLIERS mais baixos.</translation>
    </message>
    <message>
      <source>Flat truths, which have no coefficients and are left out: {count} ({names}).</source>
      <translation>Modelos verdadeiros constantes, que não têm coeficientes e são excluídos: {count} ({names}).</translation>
    </message>
    <message>
      <source>“{criterion}” is not compared at {size} records, since {name} is not a candidate.</source>
      <translation>“{criterion}” não é comparado com {size} registros, pois {name} não é um candidato.</translation>
    </message>
    <message>
      <source>With {size:,} records, the mean I of the chosen models was: {means}.</source>
      <translation>Com {size:,} registros, o I médio dos modelos escolhidos foi: {means}.</translation>
    </message>
    <message>
      <source>Trials left out because no candidate had a coefficient: {count}.</source>
      <translation>Ensaios excluídos porque nenhum candidato tinha coeficientes: {count}.</translation>
    </message>
    <message>
      <source>Choices made by the fallback rule, because no candidate was eligible under the criterion: {count}. The column “fallbacks” shows whose they are.</source>
      <translation>Escolhas feitas pela regra alternativa, porque nenhum candidato era elegível pelo critério: {count}. A coluna “fallbacks” mostra a que critérios pertencem.</translation>
    </message>
    <message>
      <source>no aicc, bic or m: the model has no coefficients</source>
      <translation>sem aicc, bic nem m: o modelo não tem coeficientes</translation>
    </message>
    <message>
      <source>no {criteria}: too many coefficients for the records</source>
      <translation>sem {criteria}: coeficientes em excesso para os registros</translation>
    </message>
    <message>
      <source>no m: shuffling no predictor lowers the AUC of the fit or of the truth</source>
      <translation>sem m: nenhum preditor, ao ser permutado, reduz a AUC do ajuste ou do modelo verdadeiro</translation>
    </message>
    <message>
      <source>A lambdas file</source>
      <translation>Um arquivo lambdas</translation>
    </message>
    <message>
      <source>A lambdas file can only hold a model of the built-in Maxent, and this one's method is {method}. Tune again with METHOD=0.</source>
      <translation>Um arquivo lambdas só pode conter um modelo do Maxent integrado, e o método deste é {method}. Calibre de novo com METHOD=0.</translation>
    </message>
    <message>
      <source>A lambdas file cannot hold these predictors' names: {names}. Rename the bands, files or fields without the signs {signs}, and tune again.</source>
      <translation>Um arquivo lambdas não pode conter os nomes destes preditores: {names}. Renomeie as bandas, os arquivos ou os campos sem os sinais {signs} e calibre de novo.</translation>
    </message>
    <message>
      <source>The Java program reads about seven digits, and cannot tell the classes of “{name}” apart. Give them smaller numbers, and tune again.</source>
      <translation>O programa Java lê cerca de sete dígitos e não distingue as classes de “{name}”. Dê-lhes números menores e calibre de novo.</translation>
    </message>
    <message>
      <source>The Java program reads about seven digits of each value, which changes cloglog output at the training samples by up to {gap:.1e}. To avoid this, save the predictors as Float32 and tune again.</source>
      <translation>O programa Java lê cerca de sete dígitos de cada valor, o que altera a saída cloglog nas amostras de treino em até {gap:.1e}. Para evitar isso, grave os preditores como Float32 e calibre de novo.</translation>
    </message>
    <message>
      <source>no scores: the model was imported from a lambdas file</source>
      <translation>sem métricas: o modelo foi importado de um arquivo lambdas</translation>
    </message>
    <message>
      <source>{file} names no predictor. Give the .lambdas file as Maxent wrote it.</source>
      <translation>{file} não indica nenhum preditor. Forneça o arquivo .lambdas tal como o Maxent o gravou.</translation>
    </message>
    <message>
      <source>Fit the model to fewer.</source>
      <translation>Ajuste o modelo com um número menor.</translation>
    </message>
    <message>
      <source>{file} must give “{name}” either classes alone, or one linear line, which holds its training range even when its lambda is 0. Give the .lambdas file as Maxent wrote it.</source>
      <translation>{file} deve dar a “{name}” ou só classes, ou uma linha de feição linear, que contém o seu intervalo de treino mesmo quando o lambda é 0. Forneça o arquivo .lambdas tal como o Maxent o gravou.</translation>
    </message>
    <message>
      <source>Check that this is a lambdas file.</source>
      <translation>Verifique se é um arquivo lambdas.</translation>
    </message>
    <message>
      <source>lines in {file}</source>
      <translation>linhas em {file}</translation>
    </message>
    <message>
      <source>{file}, line {number}: cannot read “{line}”. {why} Give the .lambdas file as Maxent wrote it.</source>
      <translation>{file}, linha {number}: não foi possível ler “{line}”. {why} Forneça o arquivo .lambdas tal como o Maxent o gravou.</translation>
    </message>
    <message>
      <source>{file} lacks the closing lines {names}. It is cut short, or is no lambdas file. Copy it again from Maxent's output folder.</source>
      <translation>Faltam em {file} as linhas finais {names}. Está truncado ou não é um arquivo lambdas. Copie-o de novo da pasta de saída do Maxent.</translation>
    </message>
    <message>
      <source>“{text}” is not a usable number.</source>
      <translation>“{text}” não é um número utilizável.</translation>
    </message>
    <message>
      <source>It comes twice, as if two models were joined.</source>
      <translation>Aparece duas vezes, como se dois modelos tivessem sido unidos.</translation>
    </message>
    <message>
      <source>It should hold one number, with a decimal point.</source>
      <translation>Deveria conter um número, com ponto decimal.</translation>
    </message>
    <message>
      <source>No model can have this value.</source>
      <translation>Nenhum modelo pode ter este valor.</translation>
    </message>
    <message>
      <source>The text is not in UTF-8; save it as that.</source>
      <translation>O texto não está em UTF-8; grave-o nessa codificação.</translation>
    </message>
    <message>
      <source>It should be a feature and three numbers with decimal points, between commas.</source>
      <translation>Deveria ter uma feição e três números com ponto decimal, separados por vírgulas.</translation>
    </message>
    <message>
      <source>Its maximum is not above its minimum.</source>
      <translation>O seu máximo não é maior do que o mínimo.</translation>
    </message>
    <message>
      <source>A threshold or class must run from 0 to 1.</source>
      <translation>Um limiar ou uma classe deve ir de 0 a 1.</translation>
    </message>
    <message>
      <source>That is not one of Maxent's features.</source>
      <translation>Essa não é uma das feições do Maxent.</translation>
    </message>
    <message>
      <source>bytes in the unpacked model file</source>
      <translation>bytes no arquivo do modelo descompactado</translation>
    </message>
    <message>
      <source>Tune again with fewer background points or predictors.</source>
      <translation>Calibre de novo com menos pontos de fundo ou preditores.</translation>
    </message>
    <message>
      <source>There is no model file at {path}.</source>
      <translation>Não há arquivo de modelo em {path}.</translation>
    </message>
    <message>
      <source>{path} is not a NicheTune model file, or is damaged or cut short. Copy it again, or tune again.</source>
      <translation>{path} não é um arquivo de modelo do NicheTune, ou está danificado ou truncado. Copie-o de novo ou repita a calibração.</translation>
    </message>
    <message>
      <source>{path} was saved by a newer NicheTune. Update the plugin to open it.</source>
      <translation>{path} foi gravado por uma versão mais recente do NicheTune. Atualize o complemento para abri-lo.</translation>
    </message>
    <message>
      <source>The model has no candidate named “{name}”. Its candidates are: {names}.</source>
      <translation>O modelo não tem nenhum candidato chamado “{name}”. Os seus candidatos são: {names}.</translation>
    </message>
    <message>
      <source>the selected candidate, {name}, is not in this grid</source>
      <translation>o candidato selecionado, {name}, não está nesta grade</translation>
    </message>
    <message>
      <source>{purpose} needs the training records, which this model file does not hold. Use a model from nichetune:tune, made without HIDE_RECORDS.</source>
      <translation>{purpose} exige os registros de treino, que este arquivo de modelo não contém. Use um modelo de nichetune:tune, criado sem HIDE_RECORDS.</translation>
    </message>
    <message>
      <source>Suitability is the probability of presence at a surveyed site.</source>
      <translation>A adequabilidade é a probabilidade de presença em um local amostrado.</translation>
    </message>
    <message>
      <source>{purpose} needs a model of presences and background, and this one was fitted to absences. Tune again without USE_ABSENCES.</source>
      <translation>{purpose} exige um modelo de presenças e fundo, e este foi ajustado com ausências. Calibre de novo sem USE_ABSENCES.</translation>
    </message>
    <message>
      <source>The candidate {name} has {reason}. Choose another.</source>
      <translation>O candidato {name} ficou {reason}. Escolha outro.</translation>
    </message>
    <message>
      <source>Cumulative output</source>
      <translation>A saída cumulativa</translation>
    </message>
    <message>
      <source>No cell has a value in every raster. Check that they and the study area overlap.</source>
      <translation>Nenhuma célula tem valor em todos os rasters. Verifique se eles e a área de estudo se sobrepõem.</translation>
    </message>
    <message>
      <source>To compare the niches of separate regions, use nichetune:compareniches.</source>
      <translation>Para comparar os nichos de regiões separadas, use nichetune:compareniches.</translation>
    </message>
    <message>
      <source>A temporary raster has no name of its own, so it is stored as {names}. Models find predictors by name: first save it to a file named for what it holds.</source>
      <translation>Um raster temporário não tem nome próprio, por isso é guardado como {names}. Os modelos encontram os preditores pelo nome: salve-o antes em um arquivo cujo nome diga o que contém.</translation>
    </message>
    <message>
      <source>The bootstrap</source>
      <translation>O bootstrap</translation>
    </message>
    <message>
      <source>Over 5% of the replicates could not be fitted ({why}), so the rest would understate the uncertainty. Select a simpler candidate.</source>
      <translation>Mais de 5% das réplicas não puderam ser ajustadas ({why}), por isso as restantes subestimariam a incerteza. Selecione um candidato mais simples.</translation>
    </message>
    <message>
      <source>Replicates of {name}: {count:,}.</source>
      <translation>Réplicas de {name}: {count:,}.</translation>
    </message>
    <message>
      <source>Replicates left out because their fit failed: {count}.</source>
      <translation>Réplicas excluídas porque o seu ajuste falhou: {count}.</translation>
    </message>
    <message>
      <source>A 95% interval needs at least {least} replicates. With fewer, its limits are just the lowest and the highest. Raise ITERATIONS.</source>
      <translation>Um intervalo de 95% exige pelo menos {least} réplicas. Com menos, os seus limites são apenas o mínimo e o máximo. Aumente ITERATIONS.</translation>
    </message>
    <message>
      <source>The bootstrap needs at least {count} iterations.</source>
      <translation>O bootstrap exige pelo menos {count} iterações.</translation>
    </message>
    <message>
      <source>replicates of this model</source>
      <translation>réplicas deste modelo</translation>
    </message>
    <message>
      <source>Comparing criteria</source>
      <translation>A comparação de critérios</translation>
    </message>
    <message>
      <source>The landscape is a random sample of {count:,} of the {valid:,} valid cells, drawn by area with seed {seed}.</source>
      <translation>A paisagem é uma amostra aleatória de {count:,} das {valid:,} células válidas, sorteadas por área com a semente {seed}.</translation>
    </message>
    <message>
      <source>The landscape is all {count:,} valid cells.</source>
      <translation>A paisagem consiste em todas as {count:,} células válidas.</translation>
    </message>
    <message>
      <source>The narrowest truth fills only about {count:.0f} of the sampled cells, too few to stand for its range. Raise N_CELLS, or give a smaller STUDY_AREA.</source>
      <translation>O modelo verdadeiro mais restrito ocupa só cerca de {count:.0f} das células amostradas, insuficientes para representar a sua distribuição. Aumente N_CELLS ou forneça uma STUDY_AREA menor.</translation>
    </message>
    <message>
      <source>The experiment needs at least {least} valid cells, and the rasters have {count}. Use a wider study area or finer rasters.</source>
      <translation>A experiência exige pelo menos {least} células válidas, e os rasters têm {count}. Use uma área de estudo maior ou rasters de maior resolução.</translation>
    </message>
    <message>
      <source>There is no second niche. Give SECOND_OCCURRENCES or SECOND_SPECIES or, for two ranges in one table, SECOND_STUDY_AREA or SECOND_PREDICTORS.</source>
      <translation>Não há um segundo nicho. Forneça SECOND_OCCURRENCES ou SECOND_SPECIES ou, para duas distribuições na mesma tabela, SECOND_STUDY_AREA ou SECOND_PREDICTORS.</translation>
    </message>
    <message>
      <source>First niche</source>
      <translation>Primeiro nicho</translation>
    </message>
    <message>
      <source>Second niche</source>
      <translation>Segundo nicho</translation>
    </message>
    <message>
      <source>Second niche (“training” means the first rasters)</source>
      <translation>Segundo nicho (“treino” refere-se aos primeiros rasters)</translation>
    </message>
    <message>
      <source>{count} records of the second niche lie outside the first one's study area. Give a SECOND_STUDY_AREA: its own or, to leave them out, the same one.</source>
      <translation>{count} registros do segundo nicho ficam fora da área de estudo do primeiro. Forneça uma SECOND_STUDY_AREA: a sua própria ou, para excluí-los, a mesma.</translation>
    </message>
    <message>
      <source>1 record of the second niche lies outside the first one's study area. Give a SECOND_STUDY_AREA: its own or, to leave the record out, the same one.</source>
      <translation>1 registro do segundo nicho fica fora da área de estudo do primeiro. Forneça uma SECOND_STUDY_AREA: a sua própria ou, para excluí-lo, a mesma.</translation>
    </message>
    <message>
      <source>Some rows of the table are in both niches. Give SPECIES and another SECOND_SPECIES, or a STUDY_AREA and a SECOND_STUDY_AREA that do not overlap.</source>
      <translation>Algumas linhas da tabela estão nos dois nichos. Forneça SPECIES e outra SECOND_SPECIES, ou uma STUDY_AREA e uma SECOND_STUDY_AREA que não se sobreponham.</translation>
    </message>
    <message>
      <source>Only one region has a CRS, so the two count as equal in area.</source>
      <translation>Só uma região tem SRC, por isso considera-se que as duas têm a mesma área.</translation>
    </message>
    <message>
      <source>Left out, since classes have no place on principal components: {names}.</source>
      <translation>Excluídos, pois classes não têm lugar em componentes principais: {names}.</translation>
    </message>
    <message>
      <source>This model is already fitted. Call tune to fit another.</source>
      <translation>Este modelo já está ajustado. Chame tune para ajustar outro.</translation>
    </message>
    <message>
      <source>The model needs these columns: {names}.</source>
      <translation>O modelo precisa destas colunas: {names}.</translation>
    </message>
    <message>
      <source>By their values, the columns or bands given as {expected} hold {found}. Put them in the order {names}, or match them by name with a data frame or nichetune:predict.</source>
      <translation>Pelos seus valores, as colunas ou bandas fornecidas como {expected} contêm {found}. Ponha-as na ordem {names}, ou associe-as pelo nome com um data frame ou com nichetune:predict.</translation>
    </message>
    <message>
      <source>Some rows lack a predictor's value. Drop them first.</source>
      <translation>Em algumas linhas falta o valor de um preditor. Descarte-as primeiro.</translation>
    </message>
    <message>
      <source>THRESHOLD is a cloglog value. Give one above 0 and at most 1.</source>
      <translation>THRESHOLD é um valor cloglog. Dê um valor acima de 0 e no máximo 1.</translation>
    </message>
    <message>
      <source>ROC_OMISSION is in percent. Give one from 0 to {most:g}.</source>
      <translation>ROC_OMISSION é uma porcentagem. Forneça um valor de 0 a {most:g}.</translation>
    </message>
    <message>
      <source>Note: {note}.</source>
      <translation>Nota: {note}.</translation>
    </message>
    <message>
      <source>SIZE must be from {low} to {high}.</source>
      <translation>SIZE deve estar entre {low} e {high}.</translation>
    </message>
    <message>
      <source>{folder} already holds {names}, which are not example data. Choose another folder.</source>
      <translation>{folder} já contém {names}, que não são dados de exemplo. Escolha outra pasta.</translation>
    </message>
    <message>
      <source>Some text is garbled, though no coordinate or species.</source>
      <translation>Há texto ilegível, mas não nas coordenadas nem nas espécies.</translation>
    </message>
    <message>
      <source>Records: {tally}.</source>
      <translation>Registros: {tally}.</translation>
    </message>
    <message>
      <source>The jackknife is left out. {why}</source>
      <translation>O jackknife é omitido. {why}</translation>
    </message>
    <message>
      <source>Permutation importance in {name}: {shares}.</source>
      <translation>Importância por permutação em {name}: {shares}.</translation>
    </message>
    <message>
      <source>bytes in {file}</source>
      <translation>bytes em {file}</translation>
    </message>
    <message>
      <source>Cannot read {path}: {reason}. Check the name.</source>
      <translation>Não foi possível ler {path}: {reason}. Verifique o nome.</translation>
    </message>
    <message>
      <source>Imported {species}: {count} coefficients, and the predictors {names}.</source>
      <translation>Modelo de {species} importado: {count} coeficientes e os preditores {names}.</translation>
    </message>
    <message>
      <source>Imported {species}: 1 coefficient, and the predictors {names}.</source>
      <translation>Modelo de {species} importado: 1 coeficiente e os preditores {names}.</translation>
    </message>
    <message>
      <source>Categorical: {names}. Maxent does not list every training class, so maps may report as new a class that only has no coefficient.</source>
      <translation>Categóricos: {names}. O Maxent não lista todas as classes de treino, por isso os mapas podem indicar como nova uma classe que apenas não tem coeficiente.</translation>
    </message>
    <message>
      <source>The Java program needs the classes of “{name}” as numbers: {codes}.</source>
      <translation>O programa Java precisa das classes de “{name}” como números: {codes}.</translation>
    </message>
    <message>
      <source>Exported {name}. Project it with clamping on.</source>
      <translation>{name} exportado. Projete-o com o clamping ativado.</translation>
    </message>
    <message>
      <source>Left out, since their fits failed: {names}.</source>
      <translation>Excluídos, pois os seus ajustes falharam: {names}.</translation>
    </message>
    <message>
      <source>Tune a smaller grid.</source>
      <translation>Calibre com uma grade menor.</translation>
    </message>
    <message>
      <source>Without PREDICTORS, the background points stand for the cells.</source>
      <translation>Sem PREDICTORS, os pontos de fundo representam as células.</translation>
    </message>
    <message>
      <source>“{name}” has negative values, so it is no suitability map. Give rasters with values from 0 up, and mark missing cells as NoData.</source>
      <translation>“{name}” tem valores negativos, por isso não é um mapa de adequabilidade. Forneça rasters com valores a partir de 0 e marque as células sem dados como NoData.</translation>
    </message>
    <message>
      <source>Surfaces: {count}. Cells: {cells}.</source>
      <translation>Superfícies: {count}. Células: {cells}.</translation>
    </message>
    <message>
      <source>No D, I or breadth, for being 0 everywhere: {names}.</source>
      <translation>Sem D, I nem amplitude, por valerem 0 em toda parte: {names}.</translation>
    </message>
    <message>
      <source>There is only one surface, so it has a breadth but no overlap.</source>
      <translation>Há só uma superfície, que tem amplitude, mas não sobreposição.</translation>
    </message>
    <message>
      <source>RR is estimated from a fixed random sample of {count} cells.</source>
      <translation>RR é estimado a partir de uma amostra aleatória fixa de {count} células.</translation>
    </message>
    <message>
      <source>Conditions are novel (MESS below 0) in {count:,} of {total:,} cells.</source>
      <translation>As condições são novas (MESS abaixo de 0) em {count:,} de {total:,} células.</translation>
    </message>
    <message>
      <source>Conditions are novel (MESS below 0) in {count:,} of 1 cell.</source>
      <translation>As condições são novas (MESS abaixo de 0) em {count:,} de 1 célula.</translation>
    </message>
    <message>
      <source>Another {count:,} cells have new combinations of familiar values (ExDet above 1).</source>
      <translation>Outras {count:,} células têm combinações novas de valores conhecidos (ExDet acima de 1).</translation>
    </message>
    <message>
      <source>Another cell has a new combination of familiar values (ExDet above 1).</source>
      <translation>Outra célula tem uma combinação nova de valores conhecidos (ExDet acima de 1).</translation>
    </message>
    <message>
      <source>A null test</source>
      <translation>Um teste de modelos nulos</translation>
    </message>
    <message>
      <source>The model has no folds, so only its training metrics are tested.</source>
      <translation>O modelo não tem dobras, por isso só as suas métricas de treino são testadas.</translation>
    </message>
    <message>
      <source>{name} against {count} null models; no p-value can be below {least:.2g}.</source>
      <translation>{name} contra {count} modelos nulos; nenhum valor-p pode ser menor que {least:.2g}.</translation>
    </message>
    <message>
      <source>{metric}: {observed:.3f}, null mean {null_mean:.3f}, p = {p_value:.3g}.</source>
      <translation>{metric}: {observed:.3f}, média dos nulos {null_mean:.3f}, p = {p_value:.3g}.</translation>
    </message>
    <message>
      <source>There are no folds to make. Choose a partition.</source>
      <translation>Não há dobras a criar. Escolha uma partição.</translation>
    </message>
    <message>
      <source>Buffered leave-one-out needs a distance. Set FOLD_BUFFER in metres, or use nichetune:partitionjackknife.</source>
      <translation>Deixar um de fora com buffer exige uma distância. Defina FOLD_BUFFER em metros ou use nichetune:partitionjackknife.</translation>
    </message>
    <message>
      <source>No map is asked for. Name OUTPUT.</source>
      <translation>Nenhum mapa foi pedido. Indique OUTPUT.</translation>
    </message>
    <message>
      <source>UNCERTAINTY is the members' spread. Give “ensemble” as CANDIDATE.</source>
      <translation>UNCERTAINTY é a dispersão dos membros. Forneça “ensemble” como CANDIDATE.</translation>
    </message>
    <message>
      <source>UNCERTAINTY is the spread of the candidates about their mean, or of the selected one's replicates. Choose a mean in AVERAGE, or run nichetune:bootstrap.</source>
      <translation>UNCERTAINTY é a dispersão dos candidatos em torno da sua média, ou a das réplicas do selecionado. Escolha uma média em AVERAGE ou execute nichetune:bootstrap.</translation>
    </message>
    <message>
      <source>Candidates in the mean: {count}.</source>
      <translation>Candidatos na média: {count}.</translation>
    </message>
    <message>
      <source>STUDY_AREA and STATIC_PREDICTORS need rasters. Give PREDICTORS, or omit them.</source>
      <translation>STUDY_AREA e STATIC_PREDICTORS exigem rasters. Forneça PREDICTORS ou omita-os.</translation>
    </message>
    <message>
      <source>{count:,} of the {total:,} points lack a predictor's value, and are left empty.</source>
      <translation>Em {count:,} dos {total:,} pontos falta o valor de um preditor, e o resultado fica vazio.</translation>
    </message>
    <message>
      <source>1 of the {total:,} points lacks a predictor's value, and is left empty.</source>
      <translation>Em 1 dos {total:,} pontos falta o valor de um preditor, e o resultado fica vazio.</translation>
    </message>
    <message>
      <source>The only point lacks a predictor's value, and is left empty.</source>
      <translation>No único ponto falta o valor de um preditor, e o resultado fica vazio.</translation>
    </message>
    <message>
      <source>Points: {tally}.</source>
      <translation>Pontos: {tally}.</translation>
    </message>
    <message>
      <source>Lost: {lost}. Kept: {kept}. Gained: {gained}.</source>
      <translation>Área perdida: {lost}. Mantida: {kept}. Ganha: {gained}.</translation>
    </message>
    <message>
      <source>Conditions are novel in {share:.1f}% of the two ranges.</source>
      <translation>As condições são novas em {share:.1f}% das duas distribuições.</translation>
    </message>
    <message>
      <source>To see how much of this change is extrapolation, give NOVELTY.</source>
      <translation>Para ver quanto desta mudança é extrapolação, forneça NOVELTY.</translation>
    </message>
    <message>
      <source>Left out for having a value in one map only: {left_out}, with {left_out_in_range} in that map's range.</source>
      <translation>Área excluída por ter valor em só um dos mapas: {left_out}, com {left_out_in_range} na distribuição desse mapa.</translation>
    </message>
    <message>
      <source>{path} is not a MESS map of the model that made the range. Make one with nichetune:novelty.</source>
      <translation>{path} não é um mapa MESS do modelo que gerou a distribuição. Gere um com nichetune:novelty.</translation>
    </message>
    <message>
      <source>The maps differ in their model, candidate, scale or threshold, so some of the change comes from that, and not from the environment.</source>
      <translation>Os mapas diferem no modelo, candidato, escala ou limiar, por isso parte da mudança vem daí, e não do ambiente.</translation>
    </message>
    <message>
      <source>Give either INPUT or INPUT_FOLDER.</source>
      <translation>Forneça INPUT ou INPUT_FOLDER, mas não ambos.</translation>
    </message>
    <message>
      <source>MODEL and SPECIES are for one map. Leave them out for a folder.</source>
      <translation>MODEL e SPECIES são para um só mapa. Omita-os com uma pasta.</translation>
    </message>
    <message>
      <source>ZONE_FIELD needs ZONES. Give those, or leave it out.</source>
      <translation>ZONE_FIELD exige ZONES. Forneça-as ou omita-o.</translation>
    </message>
    <message>
      <source>OCCURRENCES are used only with OCCUPIED_PATCHES. Set that too.</source>
      <translation>OCCURRENCES só é usado com OCCUPIED_PATCHES. Ative também essa opção.</translation>
    </message>
    <message>
      <source>Areas cannot be measured on a map without a CRS. Give it its CRS.</source>
      <translation>Não é possível medir áreas em um mapa sem SRC. Defina o seu SRC.</translation>
    </message>
    <message>
      <source>Each projection is counted on the cells of today's map of its species.</source>
      <translation>Cada projeção é contada nas células do mapa atual da sua espécie.</translation>
    </message>
    <message>
      <source>Absent from every cell: {species}.</source>
      <translation>Ausentes de todas as células: {species}.</translation>
    </message>
    <message>
      <source>No convex hull, as the range spans half the globe: {names}.</source>
      <translation>Sem polígono convexo, pois a distribuição abrange metade do globo: {names}.</translation>
    </message>
    <message>
      <source>These species have no {file}: {species}. Run nichetune:tunespecies with the rasters for it, or set PROJECTION to one that they have ({others}).</source>
      <translation>Estas espécies não têm {file}: {species}. Execute nichetune:tunespecies com os rasters correspondentes, ou defina PROJECTION como uma que elas tenham ({others}).</translation>
    </message>
    <message>
      <source>Species that {index} lists as skipped or failed have no map.</source>
      <translation>As espécies que {index} lista como ignoradas ou com falha não têm mapa.</translation>
    </message>
    <message>
      <source>The run in {folder} has not finished, so species would be missing. Run nichetune:tunespecies again to finish it, or give the maps instead of the folder.</source>
      <translation>A execução em {folder} não terminou, por isso faltariam espécies. Execute nichetune:tunespecies de novo para concluí-la, ou forneça os mapas em vez da pasta.</translation>
    </message>
    <message>
      <source>The run in {folder} has not finished, so only {count:,} species are counted. Run nichetune:tunespecies again to finish it.</source>
      <translation>A execução em {folder} não terminou, por isso só {count:,} espécies são contadas. Execute nichetune:tunespecies de novo para concluí-la.</translation>
    </message>
    <message>
      <source>The run in {folder} has not finished, so only 1 species is counted. Run nichetune:tunespecies again to finish it.</source>
      <translation>A execução em {folder} não terminou, por isso só 1 espécie é contada. Execute nichetune:tunespecies de novo para concluí-la.</translation>
    </message>
    <message>
      <source>{first} and {second} both hold {species}. Move one of them out.</source>
      <translation>Tanto {first} quanto {second} contêm {species}. Mova um dos dois para outro lugar.</translation>
    </message>
    <message>
      <source>{folder} holds no finished species. Give the OUTPUT_FOLDER of nichetune:tunespecies.</source>
      <translation>{folder} não contém nenhuma espécie concluída. Forneça a OUTPUT_FOLDER de nichetune:tunespecies.</translation>
    </message>
    <message>
      <source>Maps summed: {count:,}.</source>
      <translation>Mapas somados: {count:,}.</translation>
    </message>
    <message>
      <source>Species in the sum: {names}.</source>
      <translation>Espécies na soma: {names}.</translation>
    </message>
    <message>
      <source>Counted more than once: {species}.</source>
      <translation>Contadas mais de uma vez: {species}.</translation>
    </message>
    <message>
      <source>BIAS and TARGET_GROUP both weight the background. Give one.</source>
      <translation>Tanto BIAS como TARGET_GROUP ponderam o fundo. Forneça só um.</translation>
    </message>
    <message>
      <source>SMOOTHING needs records to smooth. Give a TARGET_GROUP.</source>
      <translation>SMOOTHING exige registros para suavizar. Forneça um TARGET_GROUP.</translation>
    </message>
    <message>
      <source>Target group: {tally}.</source>
      <translation>Grupo-alvo: {tally}.</translation>
    </message>
    <message>
      <source>{count} of them are taken at random (N_BACKGROUND).</source>
      <translation>{count} deles são escolhidos ao acaso (N_BACKGROUND).</translation>
    </message>
    <message>
      <source>1 of them is taken at random (N_BACKGROUND).</source>
      <translation>1 deles é escolhido ao acaso (N_BACKGROUND).</translation>
    </message>
    <message>
      <source>STUDY_AREA was drawn around records, so the maps' outline would give away what this model hides. Give a wider region, or none.</source>
      <translation>STUDY_AREA foi traçada em torno de registros, por isso o contorno dos mapas revelaria o que este modelo oculta. Forneça uma região mais ampla, ou nenhuma.</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Presente</translation>
    </message>
    <message>
      <source>{path} holds the results of nichetune:tunespecies. Choose another OUTPUT_FOLDER.</source>
      <translation>{path} contém os resultados de nichetune:tunespecies. Escolha outra OUTPUT_FOLDER.</translation>
    </message>
    <message>
      <source>Scenarios kept from an earlier run: {count}.</source>
      <translation>Cenários mantidos de uma execução anterior: {count}.</translation>
    </message>
    <message>
      <source>Before sharing {path}, delete these, which were made without hiding the records: {names}.</source>
      <translation>Antes de compartilhar {path}, apague estes, que foram criados sem ocultar os registros: {names}.</translation>
    </message>
    <message>
      <source>Earlier scenarios are set aside in {path}.</source>
      <translation>Os cenários anteriores são postos de lado em {path}.</translation>
    </message>
    <message>
      <source>No cell outside today's range is within {distance:,.0f} metres of it, so limited dispersal equals none.</source>
      <translation>Nenhuma célula fora da distribuição atual fica a até {distance:,.0f} metros dela, por isso a dispersão limitada equivale à nula.</translation>
    </message>
    <message>
      <source>No cell outside today's range is within 1 metre of it, so limited dispersal equals none.</source>
      <translation>Nenhuma célula fora da distribuição atual fica a até 1 metro dela, por isso a dispersão limitada equivale à nula.</translation>
    </message>
    <message>
      <source>“{name}” comes from today only in {names}. The other scenarios supply their own.</source>
      <translation>“{name}” vem do presente só em {names}. Os outros cenários trazem o seu próprio.</translation>
    </message>
    <message>
      <source>{scenario}: these bands are not used, while {carried} come from today: {names}. If they are the same predictors, say so in PREDICTOR_NAMES.</source>
      <translation>{scenario}: estas bandas não são usadas, enquanto do presente se reaproveita {carried}: {names}. Se são os mesmos preditores, indique isso em PREDICTOR_NAMES.</translation>
    </message>
    <message>
      <source>These climate predictors keep today's values, since they are in STATIC_PREDICTORS: {names}.</source>
      <translation>Estes preditores climáticos mantêm os valores atuais, pois estão em STATIC_PREDICTORS: {names}.</translation>
    </message>
    <message>
      <source>These scenarios are copies of one file: {names}.</source>
      <translation>Estes cenários são cópias de um mesmo arquivo: {names}.</translation>
    </message>
    <message>
      <source>Give today's rasters in PREDICTORS.</source>
      <translation>Forneça os rasters atuais em PREDICTORS.</translation>
    </message>
    <message>
      <source>FIGURES are those of the report. Name REPORT too.</source>
      <translation>As FIGURES são as do relatório. Indique também REPORT.</translation>
    </message>
    <message>
      <source>The run in {folder} has not finished. Species so far: {count:,}.</source>
      <translation>A execução em {folder} não terminou. Espécies até agora: {count:,}.</translation>
    </message>
    <message>
      <source>MAX_CORRELATION must be above 0 and at most 1, and MAX_VIF must be above 1.</source>
      <translation>MAX_CORRELATION deve ser maior que 0 e no máximo 1, e MAX_VIF deve ser maior que 1.</translation>
    </message>
    <message>
      <source>An imported model has one candidate and no scores, so there is nothing to select. Use it as it is, or give a model from nichetune:tune.</source>
      <translation>Um modelo importado tem um só candidato e nenhuma métrica, por isso não há o que selecionar. Use-o tal como está, ou forneça um modelo de nichetune:tune.</translation>
    </message>
    <message>
      <source>Selected until now: {name}.</source>
      <translation>Selecionado até agora: {name}.</translation>
    </message>
    <message>
      <source>Its bootstrap replicates are dropped. Run nichetune:bootstrap on the new model.</source>
      <translation>As suas réplicas bootstrap são descartadas. Execute nichetune:bootstrap com o novo modelo.</translation>
    </message>
    <message>
      <source>The nested validation was of the earlier rule, and is dropped.</source>
      <translation>A validação aninhada era da regra anterior, e é descartada.</translation>
    </message>
    <message>
      <source>OUTPUT needs predictor rasters. Leave it out, or give PREDICTORS.</source>
      <translation>OUTPUT exige rasters de preditores. Omita-o ou forneça PREDICTORS.</translation>
    </message>
    <message>
      <source>There is nothing to choose: give at least two predictors, not all named in KEEP.</source>
      <translation>Não há o que escolher: forneça pelo menos dois preditores, sem que todos constem de KEEP.</translation>
    </message>
    <message>
      <source>Predictors are compared with {name}.</source>
      <translation>Os preditores são comparados com {name}.</translation>
    </message>
    <message>
      <source>Selected {count} of {total} predictors: {names}. Their validation AUC is {auc:.3f}, against {whole:.3f} with all, and {best:.3f} (standard error {error:.3f}) at best.</source>
      <translation>Preditores selecionados, {count} de {total}: {names}. A AUC de validação é {auc:.3f}, contra {whole:.3f} com todos e {best:.3f} (erro padrão {error:.3f}) no melhor caso.</translation>
    </message>
    <message>
      <source>Selected 1 of {total} predictors: {names}. Its validation AUC is {auc:.3f}, against {whole:.3f} with all, and {best:.3f} (standard error {error:.3f}) at best.</source>
      <translation>Foi selecionado 1 de {total} preditores: {names}. A sua AUC de validação é {auc:.3f}, contra {whole:.3f} com todos e {best:.3f} (erro padrão {error:.3f}) no melhor caso.</translation>
    </message>
    <message>
      <source>These folds made the choice, so its score is optimistic. NESTED gives a fair one.</source>
      <translation>A escolha foi feita com estas dobras, por isso a sua métrica é otimista. NESTED dá uma justa.</translation>
    </message>
    <message>
      <source>The number of records must be at least 1.</source>
      <translation>O número de registros deve ser pelo menos 1.</translation>
    </message>
    <message>
      <source>Draw fewer.</source>
      <translation>Sorteie menos.</translation>
    </message>
    <message>
      <source>Give the suitability in one way: as a raster (INPUT and any BAND), or as a model with its rasters (MODEL and PREDICTORS).</source>
      <translation>Forneça a adequabilidade de uma só forma: como raster (INPUT e, se preciso, BAND), ou como modelo com os seus rasters (MODEL e PREDICTORS).</translation>
    </message>
    <message>
      <source>Drew {count} records in {cells} cells.</source>
      <translation>Foram sorteados {count} registros em {cells} células.</translation>
    </message>
    <message>
      <source>Drew {count} records in 1 cell.</source>
      <translation>Foram sorteados {count} registros em 1 célula.</translation>
    </message>
    <message>
      <source>Drew 1 record in 1 cell.</source>
      <translation>Foi sorteado 1 registro em 1 célula.</translation>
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
      <translation>O agendador não tem workers. A execução aguarda que haja algum.</translation>
    </message>
    <message>
      <source>Workers at {address}: {count}.</source>
      <translation>Workers em {address}: {count}.</translation>
    </message>
    <message>
      <source>Each worker that took this species died. Give the workers more memory.</source>
      <translation>Todos os workers que assumiram esta espécie terminaram abruptamente. Dê mais memória aos workers.</translation>
    </message>
    <message>
      <source>The cluster at {address} cannot run NicheTune ({reason}). The scheduler and the workers need the same versions of NicheTune, Python and Dask as here.</source>
      <translation>O cluster em {address} não consegue executar o NicheTune ({reason}). O agendador e os workers precisam das mesmas versões do NicheTune, do Python e do Dask usadas aqui.</translation>
    </message>
    <message>
      <source>Lost the Dask scheduler at {address}. Finished species are kept: check that it is running, and run again to go on.</source>
      <translation>Perdeu-se a conexão com o agendador Dask em {address}. As espécies concluídas são mantidas: verifique se ele está ativo e execute de novo para continuar.</translation>
    </message>
    <message>
      <source>Running on a Dask cluster</source>
      <translation>A execução em um cluster Dask</translation>
    </message>
    <message>
      <source>Cannot reach a Dask scheduler at {address} ({reason}). Check that “dask scheduler” is running and that the address is like tcp://host:8786, or leave SCHEDULER empty to run on this computer. A tls:// address needs Dask's TLS settings.</source>
      <translation>Não foi possível alcançar um agendador Dask em {address} ({reason}). Verifique se “dask scheduler” está em execução e se o endereço tem a forma tcp://host:8786, ou deixe SCHEDULER vazio para executar neste computador. Um endereço tls:// exige a configuração TLS do Dask.</translation>
    </message>
    <message>
      <source>A worker has NicheTune {theirs}, and this is {ours}. Install the same on both.</source>
      <translation>Um worker tem o NicheTune {theirs}, e este é o {ours}. Instale a mesma versão em ambos.</translation>
    </message>
    <message>
      <source>A worker cannot see {path}. Put OUTPUT_FOLDER on storage that the workers share, under the same path.</source>
      <translation>Um worker não consegue ver {path}. Coloque OUTPUT_FOLDER em um armazenamento comum aos workers, no mesmo caminho.</translation>
    </message>
    <message>
      <source>Put the rasters on storage that the workers share, under the same paths.</source>
      <translation>Coloque os rasters em um armazenamento comum aos workers, nos mesmos caminhos.</translation>
    </message>
    <message>
      <source>A worker reads other values from the rasters than this computer did.</source>
      <translation>Um worker lê dos rasters valores diferentes dos lidos neste computador.</translation>
    </message>
    <message>
      <source>{path} is not NicheTune's. Move it, or choose another folder.</source>
      <translation>{path} não pertence ao NicheTune. Mova-o ou escolha outra pasta.</translation>
    </message>
    <message>
      <source>Cannot write in {path} ({reason}). Check that it is a writable folder with room, and close any of its files that QGIS or another program has open.</source>
      <translation>Não foi possível gravar em {path} ({reason}). Verifique se é uma pasta que permite gravação e tem espaço, e feche os arquivos dela que estejam abertos no QGIS ou em outro programa.</translation>
    </message>
    <message>
      <source>Joint Maxent cannot be fitted to absences. Leave it out, or omit USE_ABSENCES.</source>
      <translation>O Maxent conjunto não pode ser ajustado com ausências. Exclua-o ou omita USE_ABSENCES.</translation>
    </message>
    <message>
      <source>Joint Maxent needs folds that all species share, so it cannot use jackknife folds. Choose another PARTITION and leave JACKKNIFE_BELOW at 0, or use a METHOD or MEMBERS without joint Maxent.</source>
      <translation>O Maxent conjunto exige dobras comuns a todas as espécies, por isso não pode usar dobras jackknife. Escolha outra PARTITION e deixe JACKKNIFE_BELOW em 0, ou use um METHOD ou MEMBERS sem o Maxent conjunto.</translation>
    </message>
    <message>
      <source>Joint Maxent always adds the records to the background. Leave ADD_SAMPLES on.</source>
      <translation>O Maxent conjunto sempre adiciona os registros ao fundo. Deixe ADD_SAMPLES ativado.</translation>
    </message>
    <message>
      <source>Joint Maxent learns from {records} records of {species} species.</source>
      <translation>O Maxent conjunto aprende com {records} registros de {species} espécies.</translation>
    </message>
    <message>
      <source>Joint Maxent learns from {records} records of 1 species.</source>
      <translation>O Maxent conjunto aprende com {records} registros de 1 espécie.</translation>
    </message>
    <message>
      <source>With fewer than {count} records in all, joint Maxent has little to learn from. Maxent alone is likely to do better.</source>
      <translation>Com menos de {count} registros no total, o Maxent conjunto tem pouco com que aprender. É provável que o Maxent sozinho se saia melhor.</translation>
    </message>
    <message>
      <source>In the ensemble, joint Maxent learns from the sites of all groups.</source>
      <translation>No ensemble, o Maxent conjunto aprende com os locais de todos os grupos.</translation>
    </message>
    <message>
      <source>Joint Maxent holds every species' background. Lower N_BACKGROUND.</source>
      <translation>O Maxent conjunto contém o fundo de todas as espécies. Reduza N_BACKGROUND.</translation>
    </message>
    <message>
      <source>The reason is in the run's log, since it may tell of the records.</source>
      <translation>O motivo está no log da execução, pois pode revelar algo dos registros.</translation>
    </message>
    <message>
      <source>Warnings that only the run's log shows: {count}.</source>
      <translation>Avisos que só aparecem no log da execução: {count}.</translation>
    </message>
    <message>
      <source>The scenario “{name}” in PROJECTIONS cannot be used.</source>
      <translation>O cenário “{name}” de PROJECTIONS não pode ser usado.</translation>
    </message>
    <message>
      <source>Records in the folds that all species share: {counts}.</source>
      <translation>Registros nas dobras comuns a todas as espécies: {counts}.</translation>
    </message>
    <message>
      <source>Cannot draw the study area.</source>
      <translation>Não foi possível traçar a área de estudo.</translation>
    </message>
    <message>
      <source>BACKGROUND_DISTANCE needs predictor rasters. Give PREDICTORS, or set it to 0.</source>
      <translation>BACKGROUND_DISTANCE exige rasters de preditores. Forneça PREDICTORS ou defina o valor como 0.</translation>
    </message>
    <message>
      <source>Target group ({group}): {count} points.</source>
      <translation>Grupo-alvo ({group}): {count} pontos.</translation>
    </message>
    <message>
      <source>Target group ({group}): 1 point.</source>
      <translation>Grupo-alvo ({group}): 1 ponto.</translation>
    </message>
    <message>
      <source>These records have no species name.</source>
      <translation>Estes registros não têm nome de espécie.</translation>
    </message>
    <message>
      <source>It is alone in its group, so its background would be its own records. Put it in a larger group.</source>
      <translation>Está sozinha no seu grupo, por isso o seu fundo seriam os próprios registros. Inclua-a em um grupo maior.</translation>
    </message>
    <message>
      <source>Most or all records lie off the valid cells. Check their coordinates.</source>
      <translation>Todos os registros, ou a maioria, ficam fora das células válidas. Verifique as suas coordenadas.</translation>
    </message>
    <message>
      <source>{table} has no species names. Set SPECIES_FIELD to the column that holds them, or use nichetune:tune for one species.</source>
      <translation>{table} não tem nomes de espécies. Defina SPECIES_FIELD como a coluna que os contém, ou use nichetune:tune para uma só espécie.</translation>
    </message>
    <message>
      <source>Check SPECIES_FIELD, or split the table.</source>
      <translation>Verifique SPECIES_FIELD ou divida a tabela.</translation>
    </message>
    <message>
      <source>species</source>
      <translation>espécies</translation>
    </message>
    <message>
      <source>USE_ABSENCES takes each species' absences. Leave out POOL_BACKGROUND and BACKGROUND_DISTANCE.</source>
      <translation>USE_ABSENCES usa as ausências de cada espécie. Omita POOL_BACKGROUND e BACKGROUND_DISTANCE.</translation>
    </message>
    <message>
      <source>{folder} holds earlier results that show the records. Do not share it until this run has ended without an error.</source>
      <translation>{folder} contém resultados anteriores que mostram os registros. Não a compartilhe até esta execução terminar sem erros.</translation>
    </message>
    <message>
      <source>To be redone, since their data, settings or files changed: {names}.</source>
      <translation>A refazer, pois os seus dados, configuração ou arquivos mudaram: {names}.</translation>
    </message>
    <message>
      <source>Species already finished: {kept}. To do: {left}.</source>
      <translation>Espécies já concluídas: {kept}. Por fazer: {left}.</translation>
    </message>
    <message>
      <source>Every species is tuned. To choose or pool species, use tune.</source>
      <translation>Todas as espécies são calibradas. Para escolher ou juntar espécies, use tune.</translation>
    </message>
    <message>
      <source>POOL_BACKGROUND makes all records the background. Give it or BACKGROUND, not both.</source>
      <translation>POOL_BACKGROUND usa todos os registros como fundo. Indique isso ou BACKGROUND, não ambos.</translation>
    </message>
    <message>
      <source>GROUP_FIELD and KEEP_REPEATS need POOL_BACKGROUND. Set it, or leave them out.</source>
      <translation>GROUP_FIELD e KEEP_REPEATS exigem POOL_BACKGROUND. Ative-o ou omita-os.</translation>
    </message>
    <message>
      <source>BIAS weights background that is drawn. Omit it with BACKGROUND or POOL_BACKGROUND.</source>
      <translation>BIAS pondera o fundo que é sorteado. Omita-o com BACKGROUND ou POOL_BACKGROUND.</translation>
    </message>
    <message>
      <source>The projections {names} would share a file name. Name them with different Latin letters or digits.</source>
      <translation>As projeções {names} teriam o mesmo nome de arquivo. Dê-lhes nomes com letras latinas ou dígitos diferentes.</translation>
    </message>
    <message>
      <source>{species}: selected {settings}.</source>
      <translation>{species}: selecionado {settings}.</translation>
    </message>
    <message>
      <source>{species} was skipped. {reason}</source>
      <translation>{species} foi ignorada. {reason}</translation>
    </message>
    <message>
      <source>{species} failed. {reason}</source>
      <translation>{species} falhou. {reason}</translation>
    </message>
    <message>
      <source>Species done: {done}; skipped: {skipped}; failed: {failed}. See {index}.</source>
      <translation>Espécies concluídas: {done}; ignoradas: {skipped}; com falha: {failed}. Veja {index}.</translation>
    </message>
    <message>
      <source>The results in {folder} are still the earlier run's.</source>
      <translation>Os resultados em {folder} ainda são os da execução anterior.</translation>
    </message>
    <message>
      <source>No species could be tuned. The first failure, {species}: {reason}</source>
      <translation>Não foi possível calibrar nenhuma espécie. A primeira falha, {species}: {reason}</translation>
    </message>
    <message>
      <source>Renamed to make way, since NicheTune did not write them as they are: {names}.</source>
      <translation>Renomeados para dar lugar aos novos, pois o NicheTune não os gravou tal como estão: {names}.</translation>
    </message>
    <message>
      <source>Earlier results that nothing replaced are in {folder}, and return with their records and settings: {names}.</source>
      <translation>Os resultados anteriores que não foram substituídos estão em {folder}, e voltam quando voltarem os seus registros e a sua configuração: {names}.</translation>
    </message>
    <message>
      <source>{folder} is not safe to share: these were not replaced, and may show the records: {names}. Move them out or delete them, and run again; finished species are kept.</source>
      <translation>Não é seguro compartilhar {folder}: estes não foram substituídos e podem mostrar os registros: {names}. Mova-os para outro lugar ou apague-os, e execute de novo; as espécies concluídas são mantidas.</translation>
    </message>
    <message>
      <source>no delta_aicc: it is not in the grid</source>
      <translation>sem delta_aicc: não está na grade</translation>
    </message>
    <message>
      <source>Selected candidate: {notes}.</source>
      <translation>Candidato selecionado: {notes}.</translation>
    </message>
    <message>
      <source>Default candidate: {notes}.</source>
      <translation>Candidato padrão: {notes}.</translation>
    </message>
    <message>
      <source>GROUP_FIELD must give each species one group, but {species} has {count} in the column {column} ({groups}). Correct its rows.</source>
      <translation>GROUP_FIELD deve dar a cada espécie um só grupo, mas {species} tem {count} na coluna {column} ({groups}). Corrija as suas linhas.</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>vazia</translation>
    </message>
    <message>
      <source>Give the predictors in one way: as rasters (PREDICTORS), or as fields of the points (PREDICTOR_FIELDS, with BACKGROUND).</source>
      <translation>Forneça os preditores de uma só forma: como rasters (PREDICTORS), ou como campos dos pontos (PREDICTOR_FIELDS, com BACKGROUND).</translation>
    </message>
    <message>
      <source>STUDY_AREA and BIAS need predictor rasters. Give PREDICTORS, or omit them.</source>
      <translation>STUDY_AREA e BIAS exigem rasters de preditores. Forneça PREDICTORS ou omita-os.</translation>
    </message>
    <message>
      <source>STUDY_AREA needs rasters. Give PREDICTORS, or leave it out.</source>
      <translation>STUDY_AREA exige rasters. Forneça PREDICTORS ou omita-a.</translation>
    </message>
    <message>
      <source>The model's own study area is used. Give STUDY_AREA for another.</source>
      <translation>É usada a área de estudo do próprio modelo. Forneça STUDY_AREA para usar outra.</translation>
    </message>
    <message>
      <source>These rasters do not cover the model's region, so its study area is not used and they count whole. Give STUDY_AREA to limit them.</source>
      <translation>Estes rasters não cobrem a região do modelo, por isso a sua área de estudo não é usada e eles contam inteiros. Indique STUDY_AREA para limitá-los.</translation>
    </message>
    <message>
      <source>Any study area was hidden with the records, so the rasters count whole. If the model had one, give it as STUDY_AREA.</source>
      <translation>A área de estudo, se havia, foi ocultada com os registros, por isso os rasters contam inteiros. Se o modelo tinha uma, indique-a como STUDY_AREA.</translation>
    </message>
    <message>
      <source>REGIONS and SHAPE 3 (regions that hold records) go together. Give both or neither.</source>
      <translation>REGIONS e SHAPE 3 (regiões que contêm registros) são usados em conjunto. Forneça ambos ou nenhum.</translation>
    </message>
    <message>
      <source>The area is drawn around {count} species. Set SPECIES for one.</source>
      <translation>A área é traçada em torno de {count} espécies. Defina SPECIES para usar só uma.</translation>
    </message>
    <message>
      <source>A DISTANCE of 0, or a SNAP_DISTANCE, needs cells. Give PREDICTORS as well.</source>
      <translation>Uma DISTANCE de 0, ou uma SNAP_DISTANCE, exige células. Forneça também PREDICTORS.</translation>
    </message>
    <message>
      <source>Least distance within a species: {metres:,.10g} m.</source>
      <translation>Distância mínima dentro de uma espécie: {metres:,.10g} m.</translation>
    </message>
    <message>
      <source>Threshold: {value:.6g} ({rule}). In the range: {count:,} of {total:,} cells.</source>
      <translation>Limiar: {value:.6g} ({rule}). Na distribuição: {count:,} de {total:,} células.</translation>
    </message>
    <message>
      <source>Threshold: {value:.6g} ({rule}). In the range: {count:,} of 1 cell.</source>
      <translation>Limiar: {value:.6g} ({rule}). Na distribuição: {count:,} de 1 célula.</translation>
    </message>
    <message>
      <source>Area of the range: {area:,.2f} km².</source>
      <translation>Área da distribuição: {area:,.2f} km².</translation>
    </message>
    <message>
      <source>Every cell lies on the same side of the threshold.</source>
      <translation>Todas as células ficam do mesmo lado do limiar.</translation>
    </message>
    <message>
      <source>This METHOD, or one of its MEMBERS, cannot be fitted to absences. Choose another, or omit USE_ABSENCES.</source>
      <translation>Este METHOD, ou um dos seus MEMBERS, não pode ser ajustado com ausências. Escolha outro ou omita USE_ABSENCES.</translation>
    </message>
    <message>
      <source>USE_ABSENCES takes the absences in OCCURRENCES. Leave out BACKGROUND and BIAS.</source>
      <translation>USE_ABSENCES usa as ausências de OCCURRENCES. Omita BACKGROUND e BIAS.</translation>
    </message>
    <message>
      <source>Use fewer folds, predictors or candidates, or omit NESTED.</source>
      <translation>Use menos dobras, preditores ou candidatos, ou omita NESTED.</translation>
    </message>
    <message>
      <source>A map needs the predictor rasters that the model was tuned on.</source>
      <translation>Um mapa exige os rasters de preditores com que o modelo foi calibrado.</translation>
    </message>
  </context>
</TS>
