"""From a document to plain lines: markup, margins, labels and a sheet's rows."""
