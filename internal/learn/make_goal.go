package learn

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A product is the program that a goal of a Makefile makes.
type product struct {
	name    string // relative to the Makefile's folder; empty if the goal makes no program
	how     string // the command and flags, which tell two programs of one name apart
	guessed bool   // no command was seen that links it
}

// A makeRun follows one call of make through its rules.
type makeRun struct {
	*makefile
	text    string
	visited map[string]bool
	linked  []product
	calls   *int // how often make has called itself
}

const maxMakeCalls = 4

// productOf returns what "make goal" makes. An empty goal is the default one.
func productOf(text, goal string, include func(name string) string) product {
	run := runMake(text, goal, nil, include, new(int))
	name := cleanProgramName(run.expand("$(NAME)"))
	if i := slices.IndexFunc(run.linked, func(p product) bool { return formatByName(p.name) != "" || p.name == name }); i >= 0 && goal == "" {
		return run.linked[i]
	}
	if len(run.linked) > 0 {
		return run.linked[len(run.linked)-1] // A goal that needs the mandatory program links its own after it.
	}
	if goal != "" {
		if run.rules[goal] == nil {
			return product{}
		}
		name = cmp.Or(cleanProgramName(run.expand("$(NAME_BONUS)")), cleanProgramName(run.expand("$(BONUS_NAME)")), name)
	}
	return product{name: name, guessed: true}
}

func runMake(text, goal string, fixed map[string]string, include func(string) string, calls *int) *makeRun {
	m := readMakefile(text, goal, fixed, include)
	run := &makeRun{makefile: m, text: text, visited: map[string]bool{}, calls: calls}
	run.make(cmp.Or(goal, strings.TrimSpace(m.expand("$(.DEFAULT_GOAL)")), m.first))
	return run
}

var (
	commandSeparator = regexp.MustCompile(`&&|\|\||[;\n]`)
	evalLine         = regexp.MustCompile(`^[-@+\s]*\$[({]eval\s+(.*)[)}]$`)
)

func (run *makeRun) make(target string) {
	r := run.rules[target]
	if r == nil || run.visited[target] {
		return
	}
	run.visited[target] = true
	for _, needed := range r.needs {
		run.make(needed)
	}
	for _, line := range r.recipe {
		run.variables["@"], run.variables["^"] = target, strings.Join(r.needs, " ")
		run.work += len(r.needs)
		if match := evalLine.FindStringSubmatch(line); match != nil { // A goal may add its -D BONUS so.
			run.assign(match[1])
		}
		for _, command := range commandSeparator.Split(run.expand(line), -1) {
			words := strings.Fields(strings.TrimLeft(command, "@+- \t("))
			if len(words) > 0 && words[0] == "cd" {
				break // The rest of the line works in another folder.
			}
			run.follow(words)
		}
		if run.work > maxWork {
			return
		}
	}
}

func (run *makeRun) follow(words []string) {
	switch output := slices.Index(words, "-o"); {
	case len(words) == 0, words[0] == "echo", words[0] == "printf":
	case words[0] == "make":
		run.callMake(words[1:])
	case output > 0 && output+1 < len(words) && !slices.Contains(words, "-c") && !slices.Contains([]string{"curl", "wget", "find", "unzip", "[", "grep"}, words[0]):
		if name := cleanProgramName(words[output+1]); name != "" {
			run.linked = append(run.linked, product{name: name, how: strings.Join(words, " ") + run.compiling()})
		}
	}
}

// compiling returns the flags and the pattern rules that make the objects, where a goal may add a -D BONUS.
func (run *makeRun) compiling() string {
	lines := []string{"$(CFLAGS)$(CPPFLAGS)"}
	run.work += len(run.rules)
	for _, target := range slices.Sorted(maps.Keys(run.rules)) {
		if strings.HasSuffix(target, "%.o") || target == ".c.o" {
			lines = append(lines, run.rules[target].recipe...)
		}
	}
	return run.expand(strings.Join(lines, "\n"))
}

// callMake follows a Makefile that calls itself, as in "make all BONUS=1".
func (run *makeRun) callMake(arguments []string) {
	fixed, goal, name := map[string]string{}, "", ""
	maps.Copy(fixed, run.fixed)
	for _, argument := range arguments {
		variable, value, assigns := strings.Cut(argument, "=")
		switch {
		case otherMakefile.MatchString(argument):
			return
		case assigns:
			name = strings.Trim(variable, `"'`)
			fixed[name] = strings.Trim(value, `"'`)
		case name != "" && run.rules[argument] == nil:
			fixed[name] += " " + strings.Trim(argument, `"'`)
		case !strings.HasPrefix(argument, "-"):
			goal = argument
		}
	}
	if *run.calls == maxMakeCalls || strings.Contains(goal, "clean") {
		return
	}
	*run.calls++
	for _, p := range runMake(run.text, goal, fixed, run.include, run.calls).linked {
		p.how += strings.Join(slices.Sorted(maps.Keys(fixed)), " ")
		run.linked = append(run.linked, p)
	}
}

var otherMakefile = regexp.MustCompile(`^(-[a-z]*[Cf]|--directory|--file)`)

// cleanProgramName returns nothing for what cannot be a program inside the game's folder.
func cleanProgramName(name string) string {
	name = path.Clean(strings.Trim(strings.TrimSpace(name), `"'`))
	if name == "." || path.IsAbs(name) || !isOneLine(name) || strings.ContainsAny(name, "%$ ") || strings.Contains(name, "{map}") ||
		hasExtension(name, ".a", ".o", ".so", ".d", ".dylib", ".gz", ".tgz", ".zip") {
		return ""
	}
	return name
}
