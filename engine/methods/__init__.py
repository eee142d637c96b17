"""What a modelling method must offer, and the methods that there are."""
