army: rc-swedish
general: {"name": "Gustavus Adolphus"}
battalias:
  - units: ["2 x swedish-foot + p2s4", "musketeers", "light-artillery"]
  - units: ["2 x gallopers + attached-shot", "trotters"]
