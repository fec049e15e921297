version: "2"

run:
  tests: true

linters:
  default: standard
  # misspell is left out: prose is British, and identifiers are American.
  enable:
    - errorlint
    - gocritic
    - nolintlint
    - unconvert
    - unparam
  settings:
    errcheck:
      # These return a diagnostic that is already recorded, so that calls can be chained.
      exclude-functions:
        - (*github.com/pnp/pnp/internal/diag.Diagnostic).WithHint
        - (*github.com/pnp/pnp/internal/check.subject).report
    nolintlint:
      require-explanation: true
      require-specific: true

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
