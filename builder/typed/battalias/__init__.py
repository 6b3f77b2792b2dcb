"""From statements to battalias, each read in the light of its neighbours."""
