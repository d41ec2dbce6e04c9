package model

import "fmt"

// Severity says whether a problem makes a level invalid.
type Severity string

// The severities.
const (
	Error   Severity = "error"   // the level is invalid
	Warning Severity = "warning" // the subject allows it, but some games refuse it or draw it wrongly
	Off     Severity = "off"     // a project has switched the rule off, so no problem has this severity
)

// Severity returns the default severity of problems with this code. A project can change it.
func (c Code) Severity() Severity { return Rules{}.Severity(c) }

// Severity returns the problem's severity under the rules that it was found by.
func (p Problem) Severity() Severity {
	if p.severity != "" {
		return p.severity
	}
	return p.Code.Severity()
}

// severities holds a project's changes, as one bit for each row of ruleTable.
// Unlike a map it keeps Rules comparable, and it is small because Rules is copied often.
type severities struct{ swapped, off uint64 } // swapped makes an error a warning, and a warning an error

// Severity returns the severity that these rules give to a code.
func (r Rules) Severity(code Code) Severity {
	i := ruleIndex(code)
	switch {
	case i < 0:
		return Error
	case r.severities.off&(1<<i) != 0:
		return Off
	case r.severities.swapped&(1<<i) == 0:
		return ruleTable[i].severity
	case ruleTable[i].severity == Error:
		return Warning
	}
	return Error
}

func (s severities) withDefault(row int) severities {
	return severities{s.swapped &^ (1 << row), s.off &^ (1 << row)}
}

// WithSeverity returns the rules with another severity for a code. It refuses to
// lower an error that the rest of Cubber relies on, such as NoPlayer.
func (r Rules) WithSeverity(code Code, severity Severity) (Rules, error) {
	i := ruleIndex(code)
	switch {
	case i < 0:
		return r, fmt.Errorf(`%s is not a problem code; a code looks like "open-corner"`, quote(string(code)))
	case severity != Error && severity != Warning && severity != Off:
		return r, fmt.Errorf(`the severity of %s must be "error", "warning" or "off"`, code)
	case severity != Error && ruleTable[i].project == locked:
		return r, fmt.Errorf("%s must stay an error, because Cubber needs this rule to draw, play and export a level", code)
	}
	r.severities = r.severities.withDefault(i)
	if severity == Off {
		r.severities.off |= 1 << i
	} else if severity != ruleTable[i].severity {
		r.severities.swapped |= 1 << i
	}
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
