# unread: 14
army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - units: ["irish-brigade-pikemen", "2 x irish-brigade-musketeers", "2 x highlanders"]
  - units: ["2 x gordon-horse"]
