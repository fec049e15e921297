package diag

import "slices"

// Code names a kind of fault. Scripts match on codes, so one is never renamed.
type Code string

// Errors.
const (
	File         Code = "file"
	Syntax       Code = "syntax"
	UnknownKey   Code = "unknown-key"
	MissingKey   Code = "missing-key"
	BadValue     Code = "bad-value"
	UnknownName  Code = "unknown-name"
	Script       Code = "script"
	UnknownIcon  Code = "unknown-icon"
	UnknownFont  Code = "unknown-font"
	Unsupported  Code = "unsupported"
	Overflow     Code = "overflow"
	MissingGlyph Code = "missing-glyph"
	UnsafeText   Code = "safe-zone"
	Limit        Code = "limit"
	BadSetting   Code = "bad-setting"
	TypedNumber  Code = "typed-number"
	ConstantHole Code = "constant-hole"
	DataCheck    Code = "data-check"
	Quantity     Code = "quantity"
	PageCount    Code = "page-count"
	WrongProduct Code = "wrong-product"
	PixelSize    Code = "pixel-size"
	CutLines     Code = "cut-lines"
	OnFold       Code = "fold"
	Resolution   Code = "resolution"
	BadReference Code = "bad-reference"
)

// Warnings.
const (
	Draft          Code = "draft"
	RuleTest       Code = "rule-test"
	OutOfRange     Code = "out-of-range"
	UnusedRule     Code = "unused-rule"
	UntestedRule   Code = "untested-rule"
	LowResolution  Code = "low-resolution"
	MissingPicture Code = "missing-picture"
	ShadowedRule   Code = "shadowed-rule"
)

var warnings = []Code{Draft, LowResolution, MissingPicture, RuleTest, OutOfRange, UnusedRule, UntestedRule, ShadowedRule}

// Severity returns the severity of every diagnostic with this code.
func (c Code) Severity() Severity {
	if slices.Contains(warnings, c) {
		return Warning
	}
	return Error
}
