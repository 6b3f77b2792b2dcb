"""The Organise screen: a tournament that the browser keeps, as it does a force."""
