army: rc-league
battalias:
  - {"units": ["3 x pike-and-shot"]}
  - {"units": ["2 x reiters", "dragoons"]}
