package model

import (
	"fmt"
	"slices"
)

// Severity says whether a problem makes a level invalid.
type Severity string

// The severities.
const (
	Error   Severity = "error"   // the level is invalid
	Warning Severity = "warning" // the subject allows it, but some games refuse it or draw it wrongly
	Off     Severity = "off"     // a project has switched the rule off, so no problem has this severity
)

// Severity returns the default severity of problems with this code. A project can change it.
func (c Code) Severity() Severity {
	if i := ruleIndex(c); i >= 0 {
		return ruleTable[i].severity
	}
	return Error
}

// Severity returns the problem's severity under the rules that it was found by.
func (p Problem) Severity() Severity {
	if p.severity != "" {
		return p.severity
	}
	return p.Code.Severity()
}

// severities holds a project's changes, one byte for each row of ruleTable: the
// severity's place in severityChoices. Unlike a map, it keeps Rules comparable.
type severities [64]uint8

var severityChoices = []Severity{"", Error, Warning, Off}

// Severity returns the severity that these rules give to a code.
func (r Rules) Severity(code Code) Severity {
	if i := ruleIndex(code); i >= 0 && r.severities[i] != 0 {
		return severityChoices[r.severities[i]]
	}
	return code.Severity()
}

// WithSeverity returns the rules with another severity for a code. It refuses to
// lower an error that the rest of Cubber relies on, such as NoPlayer.
func (r Rules) WithSeverity(code Code, severity Severity) (Rules, error) {
	i, choice := ruleIndex(code), slices.Index(severityChoices, severity)
	switch {
	case i < 0:
		return r, fmt.Errorf(`%s is not a problem code; a code looks like "open-corner"`, quote(string(code)))
	case choice <= 0:
		return r, fmt.Errorf(`the severity of %s must be "error", "warning" or "off"`, code)
	case severity == ruleTable[i].severity:
		choice = 0 // Rules that mean the same must be equal.
	case ruleTable[i].project == locked:
		return r, fmt.Errorf("%s must stay an error, because Cubber needs this rule to draw, play and export a level", code)
	}
	r.severities[i] = uint8(choice)
	return r, nil
}

// Grade gives problems the severities of these rules, and leaves out those
// that are Off. Problems that do not come from Validate must pass through it.
func (r Rules) Grade(problems ...Problem) []Problem {
	var graded []Problem
	for _, p := range problems {
		p.severity = r.Severity(p.Code)
		if p.severity != Off {
			graded = append(graded, p)
		}
	}
	return graded
}
