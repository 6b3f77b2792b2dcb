"""The last nets: advice on whatever was written but did not reach the force."""
