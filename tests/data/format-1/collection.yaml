format: 1
owned: {pikemen: 3, musketeers: 6, cavalry: 4, light-gun: 1}
