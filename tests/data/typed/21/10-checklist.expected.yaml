# unread: 9
army: tudor-english
battalias:
  - units: [pikemen, arquebusiers + muskets, billmen]
  - units: [2 x enlisted-irish-kern, border-horse]
