"""Runs inside the desktop: what the lists of bands show in a dialog, a batch and the modeler."""

from dev.desktop import pause, play


def scenario(desktop):
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
    from processing.modeler.ModelerParametersDialog import ModelerParametersDialog
    from qgis import core
    from qgis.gui import QgsCheckableComboBox
    from qgis.PyQt import sip

    def items(wrapper):
        box = wrapper.wrappedWidget()
        return [box.itemText(place) for place in range(box.count())]

    layer = core.QgsRasterLayer(str(desktop.folder / "stack.tif"), "legend name")
    desktop.project.addMapLayer(layer)
    dialog = desktop.dialog("alignpredictors", OUTPUT=str(desktop.folder / "out.tif"))
    wrappers, context = dialog.mainWidget().wrappers, dialog.processingContext()
    seen = {"before": items(wrappers["BANDS"])}
    wrappers["PREDICTORS"].setParameterValue([layer.id()], context)
    seen["after"] = items(wrappers["BANDS"])
    sip.cast(wrappers["BANDS"].wrappedWidget(), QgsCheckableComboBox).toggleItemCheckState(1)
    sip.cast(
        wrappers["CATEGORICAL_BANDS"].wrappedWidget(), QgsCheckableComboBox
    ).toggleItemCheckState(2)
    yield from desktop.run(dialog)

    batch = BatchAlgorithmDialog(dialog.algorithm().create(), desktop.iface.mainWindow())
    batch.mainWidget().addRow(1)
    rows = [
        {wrapper.parameterDefinition().name(): wrapper for wrapper in row if wrapper}
        for row in batch.mainWidget().wrappers
    ]
    rows[1]["PREDICTORS"].setParameterValue([layer.source()], context)
    rows[1]["BANDS"].setParameterValue("soil, bio1", context)
    seen["batch"] = [(items(row["BANDS"]), row["BANDS"].parameterValue() or None) for row in rows]

    model = core.QgsProcessingModelAlgorithm("model")
    child = core.QgsProcessingModelChildAlgorithm("nichetune:alignpredictors")
    typed = core.QgsProcessingModelChildParameterSource.fromStaticValue("bio1,soil")
    child.addParameterSources("BANDS", [typed])
    step = ModelerParametersDialog(
        child.algorithm().create(), model, model.addChildAlgorithm(child)
    )
    yield pause(0.1)
    seen["modeler"] = step.createAlgorithm().parameterSources()["BANDS"][0].staticValue()
    return seen


play(scenario)
