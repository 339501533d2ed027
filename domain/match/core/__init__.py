"""The words that all else uses: rules and their citations, events, results, terms and errors."""
