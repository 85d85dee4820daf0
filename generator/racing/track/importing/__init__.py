"""From the outline of a real circuit to a circuit file. Points here are complex numbers, with y down."""
