"""What algorithms share: parameters, reading inputs, delivering outputs, styles."""
