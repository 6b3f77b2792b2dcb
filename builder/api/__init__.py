"""The functions behind `import battalia`, which the command line and the page call too."""
