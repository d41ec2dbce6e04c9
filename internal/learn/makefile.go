package learn

import (
	"maps"
	"regexp"
	"strings"
)

// A makefile is what can be known of a Makefile without running anything.
type makefile struct {
	variables map[string]string
	fixed     map[string]string // those of make's command line, which the file cannot change
	rules     map[string]*rule
	first     string // the default goal

	include  func(name string) string
	includes int
	work     int // see maxWork
}

type rule struct{ needs, recipe []string }

const maxIncludes = 16

var (
	assignment   = regexp.MustCompile(`^(?:(?:export|override)\s+)*([^\s:=+?!]+)\s*(=|::?=|\+=|\?=|!=)\s*(.*)$`)
	continuation = regexp.MustCompile(`\\\n[ \t]*`)
	comment      = regexp.MustCompile(`(^|[^\\])#.*`)
	quotedText   = regexp.MustCompile(`"[^"]*"|'[^']*'`)
	directive    = regexp.MustCompile(`^(ifn?eq|ifn?def|else|endif|define|endef|[-s]?include)\b\s*(.*)$`)
)

// readMakefile reads text as "make GOAL NAME=value..." would.
func readMakefile(text, goal string, fixed map[string]string, include func(name string) string) *makefile {
	m := &makefile{
		variables: map[string]string{"MAKE": "make", "CC": "cc", "CURDIR": ".", "PWD": ".", "MAKECMDGOALS": goal},
		fixed:     fixed, rules: map[string]*rule{}, include: include,
	}
	maps.Copy(m.variables, fixed)
	m.read(text)
	return m
}

func (m *makefile) read(text string) {
	var (
		open     []*rule // the rules that a recipe line belongs to
		branches conditions
		defining string
	)
	text = continuation.ReplaceAllString(text, " ")
	for raw := range strings.SplitSeq(text, "\n") {
		if m.work > maxWork {
			return
		}
		line := strings.TrimSpace(comment.ReplaceAllString(raw, "$1"))
		word, rest := "", ""
		if match := directive.FindStringSubmatch(line); match != nil {
			word, rest = match[1], match[2]
		}
		switch {
		case word == "endef":
			defining = ""
		case defining != "":
			m.work += len(m.variables[defining]) / 16
			m.variables[defining] += raw + "\n"
		case strings.HasPrefix(raw, "\t") && open != nil:
			for _, r := range open {
				m.work++
				if branches.active() {
					r.recipe = append(r.recipe, strings.TrimSpace(raw))
				}
			}
		case strings.HasPrefix(word, "if"), word == "else", word == "endif":
			branches = branches.after(word, m.holds(strings.TrimSpace(strings.TrimPrefix(line, "else"))))
		case line == "" || !branches.active():
		case word == "define":
			defining = strings.Trim(rest, " \t:=")
		case word != "":
			m.readIncluded(rest)
		case m.assign(line):
			open = nil
		default:
			open = m.addRules(line)
		}
	}
}

func (m *makefile) readIncluded(names string) {
	for _, name := range strings.Fields(m.expand(names)) {
		if m.includes < maxIncludes && !strings.HasSuffix(name, ".d") {
			m.includes++
			m.read(m.include(name))
		}
	}
}

// assign reports whether the line is an assignment.
func (m *makefile) assign(line string) bool {
	match := assignment.FindStringSubmatch(line)
	if match == nil {
		return false
	}
	name, operator, value := m.expand(match[1]), match[2], match[3]
	old, defined := m.variables[name]
	switch _, fixed := m.fixed[name]; {
	case fixed, operator == "!=", operator == "?=" && defined:
	case operator == "+=":
		m.work += len(old) / 16
		m.variables[name] = strings.TrimSpace(old + " " + value)
	case strings.HasPrefix(operator, ":"):
		m.variables[name] = m.expand(value)
	default:
		m.variables[name] = value
	}
	return true
}

func (m *makefile) addRules(line string) []*rule {
	open := []*rule{}
	targets, rest, isRule := strings.Cut(m.expand(line), ":")
	if !isRule {
		return nil
	}
	rest = strings.TrimSpace(strings.TrimPrefix(rest, ":"))
	if assignment.MatchString(rest) { // The variable holds for these targets only.
		if goal := m.variables["MAKECMDGOALS"]; goal != "" && strings.TrimSpace(targets) == goal {
			m.assign(rest)
		}
		return nil
	}
	needs, command, _ := strings.Cut(rest, ";")
	for _, target := range strings.Fields(targets) {
		m.work += len(needs)
		if m.work > maxWork {
			break
		}
		if m.rules[target] == nil {
			m.rules[target] = &rule{}
		}
		r := m.rules[target]
		r.needs = append(r.needs, strings.Fields(needs)...)
		if command != "" {
			r.recipe = append(r.recipe, command)
		}
		if m.first == "" && !strings.Contains(target, "%") && (target[0] != '.' || strings.Contains(target, "/")) {
			m.first = target
		}
		open = append(open, r)
	}
	return open
}

// holds works out a line such as "ifeq ($(OS),Linux)". A line without a test holds.
func (m *makefile) holds(line string) bool {
	match := directive.FindStringSubmatch(line)
	if match == nil || !strings.HasPrefix(match[1], "if") {
		return true
	}
	negated, test := strings.HasPrefix(match[1], "ifn"), match[2]
	if strings.HasSuffix(match[1], "def") {
		return (m.variables[m.expand(test)] != "") != negated
	}
	var sides []string
	for _, quoted := range quotedText.FindAllString(test, 2) {
		sides = append(sides, quoted[1:len(quoted)-1])
	}
	if strings.HasPrefix(test, "(") {
		sides = splitArguments(strings.TrimSuffix(test[1:], ")"))
	}
	sides = append(sides, "", "")
	return (strings.TrimSpace(m.expand(sides[0])) == strings.TrimSpace(m.expand(sides[1]))) != negated
}

// conditions are the open conditionals, from the outermost.
type conditions []struct{ active, taken bool }

func (c conditions) active() bool { return len(c) == 0 || c[len(c)-1].active }

func (c conditions) after(word string, holds bool) conditions {
	switch {
	case strings.HasPrefix(word, "if"):
		return append(c, struct{ active, taken bool }{holds && c.active(), holds || !c.active()})
	case len(c) == 0:
		return c
	case word == "endif":
		return c[:len(c)-1]
	}
	last := &c[len(c)-1]
	last.active, last.taken = holds && !last.taken, holds || last.taken
	return c
}
