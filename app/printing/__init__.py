"""Print-ready PDFs, typeset by Typst."""
