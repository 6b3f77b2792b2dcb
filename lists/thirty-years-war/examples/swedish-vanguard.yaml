name: The Swedish Vanguard
army: notes-swedish
points: 450
battalias:
  - name: First Brigade
    units:
      - {unit: regiment, name: German Leibgard}
      - regiment + more shot
      - musketeers
      - forlorn hope
  - name: The Horse
    units:
      - {unit: cuirassiers, count: 2, name: Finnish Cuirassiers}
      - mounted arquebusiers
      - dragoons
