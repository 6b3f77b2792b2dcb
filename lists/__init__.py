"""Army lists, personae, colours and special rules, in a folder for each rule set."""
