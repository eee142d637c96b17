"""The works that a report cites."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Work:
    """A published work. In a text it reads as its short form."""

    short: str
    reference: str
    doi: str

    def __str__(self) -> str:
        return self.short

    @property
    def narrative(self) -> str:
        """The short form as part of a sentence, with the year in brackets."""
        authors, _, year = self.short.rpartition(" ")
        return f"{authors} ({year})"


ELAPID = Work(
    "Anderson 2023",
    "Anderson, C. B. (2023). elapid: Species distribution modeling tools for Python. Journal of "
    "Open Source Software, 8, 4930.",
    "10.21105/joss.04930",
)
BOYCE = Work(
    "Hirzel et al. 2006",
    "Hirzel, A. H., Le Lay, G., Helfer, V., Randin, C. & Guisan, A. (2006). Evaluating the ability "
    "of habitat suitability models to predict species presences. Ecological Modelling, 199, "
    "142–152.",
    "10.1016/j.ecolmodel.2006.05.017",
)
ENMEVAL_2 = Work(
    "Kass et al. 2021",
    "Kass, J. M., Muscarella, R., Galante, P. J., Bohl, C. L., Pinilla-Buitrago, G. E., Boria, R. "
    "A., Soley-Guardia, M. & Anderson, R. P. (2021). ENMeval 2.0: Redesigned for customizable and "
    "reproducible modeling of species' niches and distributions. Methods in Ecology and Evolution, "
    "12, 1602–1608.",
    "10.1111/2041-210X.13628",
)
NULL_MODELS = Work(
    "Bohl et al. 2019",
    "Bohl, C. L., Kass, J. M. & Anderson, R. P. (2019). A new null model approach to quantify "
    "performance and significance for ecological niche models of species distributions. Journal of "
    "Biogeography, 46, 1101–1111.",
    "10.1111/jbi.13573",
)
TARGET_GROUP = Work(
    "Phillips et al. 2009",
    "Phillips, S. J., Dudík, M., Elith, J., Graham, C. H., Lehmann, A., Leathwick, J. & Ferrier, "
    "S. (2009). Sample selection bias and presence-only distribution models: Implications for "
    "background and pseudo-absence data. Ecological Applications, 19, 181–197.",
    "10.1890/07-2153.1",
)
DEEP_MAXENT = Work(
    "Ryckewaert et al. 2026",
    "Ryckewaert, M., Marcos, D., Botella, C., Servajean, M., Bonnet, P. & Joly, A. (2026). "
    "Applying the maximum entropy principle to neural networks enhances multi-species "
    "distribution models. Methods in Ecology and Evolution.",
    "10.1111/2041-210x.70262",
)
ENMEVAL = Work(
    "Muscarella et al. 2014",
    "Muscarella, R., Galante, P. J., Soley-Guardia, M., Boria, R. A., Kass, J. M., Uriarte, M. & "
    "Anderson, R. P. (2014). ENMeval: An R package for conducting spatially independent "
    "evaluations and estimating optimal model complexity for Maxent ecological niche models. "
    "Methods in Ecology and Evolution, 5, 1198–1205.",
    "10.1111/2041-210X.12261",
)
MAXENT = Work(
    "Phillips et al. 2006",
    "Phillips, S. J., Anderson, R. P. & Schapire, R. E. (2006). Maximum entropy modeling of "
    "species geographic distributions. Ecological Modelling, 190, 231–259.",
    "10.1016/j.ecolmodel.2005.03.026",
)
MAXNET = Work(
    "Phillips et al. 2017",
    "Phillips, S. J., Anderson, R. P., Dudík, M., Schapire, R. E. & Blair, M. E. (2017). Opening "
    "the black box: An open-source release of Maxent. Ecography, 40, 887–893.",
    "10.1111/ecog.03049",
)
FORESTS = Work(
    "Valavi et al. 2022",
    "Valavi, R., Guillera-Arroita, G., Lahoz-Monfort, J. J. & Elith, J. (2022). Predictive "
    "performance of presence-only species distribution models: A benchmark study with reproducible "
    "code. Ecological Monographs, 92, e01486.",
    "10.1002/ecm.1486",
)
BOOSTING = Work(
    "Elith et al. 2008",
    "Elith, J., Leathwick, J. R. & Hastie, T. (2008). A working guide to boosted regression trees. "
    "Journal of Animal Ecology, 77, 802–813.",
    "10.1111/j.1365-2656.2008.01390.x",
)
CRITERIA = Work(
    "Warren & Seifert 2011",
    "Warren, D. L. & Seifert, S. N. (2011). Ecological niche modeling in Maxent: The importance of "
    "model complexity and the performance of model selection criteria. Ecological Applications, "
    "21, 335–342.",
    "10.1890/10-1171.1",
)
OVERLAP = Work(
    "Warren et al. 2008",
    "Warren, D. L., Glor, R. E. & Turelli, M. (2008). Environmental niche equivalency versus "
    "conservatism: Quantitative approaches to niche evolution. Evolution, 62, 2868–2883.",
    "10.1111/j.1558-5646.2008.00482.x",
)
NICHE_SPACE = Work(
    "Broennimann et al. 2012",
    "Broennimann, O., Fitzpatrick, M. C., Pearman, P. B., Petitpierre, B., Pellissier, L., Yoccoz, "
    "N. G., Thuiller, W., Fortin, M.-J., Randin, C., Zimmermann, N. E., Graham, C. H. & Guisan, A. "
    "(2012). Measuring ecological niche overlap from occurrence and spatial environmental data. "
    "Global Ecology and Biogeography, 21, 481–497.",
    "10.1111/j.1466-8238.2011.00698.x",
)
NICHE_SHIFTS = Work(
    "Guisan et al. 2014",
    "Guisan, A., Petitpierre, B., Broennimann, O., Daehler, C. & Kueffer, C. (2014). Unifying "
    "niche shift studies: Insights from biological invasions. Trends in Ecology and Evolution, 29, "
    "260–269.",
    "10.1016/j.tree.2014.02.009",
)
KNNDM = Work(
    "Linnenbrink et al. 2024",
    "Linnenbrink, J., Milà, C., Ludwig, M. & Meyer, H. (2024). kNNDM CV: k-fold nearest-neighbour "
    "distance matching cross-validation for map accuracy estimation. Geoscientific Model "
    "Development, 17, 5897–5912.",
    "10.5194/gmd-17-5897-2024",
)
BLOCKCV = Work(
    "Valavi et al. 2019",
    "Valavi, R., Elith, J., Lahoz-Monfort, J. J. & Guillera-Arroita, G. (2019). blockCV: An R "
    "package for generating spatially or environmentally separated folds for k-fold "
    "cross-validation of species distribution models. Methods in Ecology and Evolution, 10, "
    "225–232.",
    "10.1111/2041-210X.13107",
)


def cited_in(text: str) -> list[Work]:
    """The works that a text cites, in the order of a list of references."""
    works = sorted(
        (w for w in globals().values() if isinstance(w, Work)), key=lambda w: w.reference
    )
    return [work for work in works if work.short in text or work.narrative in text]
