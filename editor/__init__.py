"""The house-rule editor of the site. These modules run in the browser, under Pyodide, beside `tutto_ref`.

`page/` has the page and its scripts. They know no rule: each question goes to `answers`, in a worker.
"""
