army: rc-swedish
general: {name: "Gustav Horn"}
battalias:
  - units: [2 x swedish-foot, musketeers]
  - units: [2 x gallopers + attached-shot, dragoons]
