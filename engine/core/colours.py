"""Colours shared by layer styles and figures. All stay distinct with colour blindness."""

DISTINCT = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#000000")
"""Okabe and Ito's palette."""
SUITABILITY = ("#440154", "#3b528b", "#21918c", "#5ec962", "#fde725")
"""Five steps of viridis."""
WARMTH = ("#2c7bb6", "#abd9e9", "#ffffbf", "#fdae61", "#d7191c")
RELIEF = ("#cfe3c1", "#e9e4b8", "#cdb285", "#9c8168", "#f5f2ee")
