package learn

import (
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// Variables may refer to themselves or double at each step, so expanding is bounded.
const (
	maxWork    = 1 << 20 // roughly the bytes that one Makefile may expand to
	maxNesting = 24
)

func (m *makefile) expand(text string) string { return m.expandAt(text, 0) }

func (m *makefile) expandAt(text string, nesting int) string {
	m.work += len(text) + 8
	if nesting > maxNesting || m.work > maxWork {
		return ""
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, "$")
		out.WriteString(before)
		if !found || after == "" {
			return out.String()
		}
		reference, rest := after[:1], after[1:]
		if reference == "(" || reference == "{" {
			end := closingBracket(after)
			reference, rest = after[1:end], after[min(end+1, len(after)):]
		}
		out.WriteString(m.valueOf(reference, nesting+1))
		text = rest
	}
}

// valueOf returns what $(reference) stands for.
func (m *makefile) valueOf(reference string, nesting int) string {
	if name, rest, found := strings.Cut(strings.Replace(reference, "\t", " ", 1), " "); found && !strings.ContainsAny(name, ":$") {
		arguments := splitArguments(rest)
		for i, argument := range arguments {
			arguments[i] = strings.TrimSpace(m.expandAt(argument, nesting))
		}
		return m.call(name, append(arguments, "", ""), nesting)
	}
	name, change, _ := strings.Cut(m.expandAt(reference, nesting), ":")
	value := m.expandAt(m.variables[name], nesting)
	from, to, changes := strings.Cut(change, "=")
	if !changes {
		return value
	}
	if !strings.Contains(from, "%") {
		from, to = "%"+from, "%"+to
	}
	return m.call("patsubst", []string{from, to, value}, nesting)
}

// call knows the functions that names of programs are made with. The others give nothing.
func (m *makefile) call(function string, args []string, nesting int) string {
	switch function {
	case "strip":
		return args[0]
	case "if":
		if args[0] != "" {
			return args[1]
		}
		return args[2]
	case "findstring":
		if strings.Contains(args[1], args[0]) {
			return args[0]
		}
	case "shell":
		return shellAnswer(args[0])
	case "call":
		for i, argument := range args {
			m.variables[strconv.Itoa(i)] = argument
		}
		return m.expandAt(m.variables[args[0]], nesting)
	case "addprefix":
		return m.eachWord(args[1], func(word string) string { return args[0] + word })
	case "addsuffix":
		return m.eachWord(args[1], func(word string) string { return word + args[0] })
	case "notdir":
		return m.eachWord(args[0], path.Base)
	case "patsubst":
		return m.eachWord(args[2], func(word string) string { return substitute(args[0], args[1], word) })
	case "filter":
		wanted := strings.Fields(args[0])
		return m.eachWord(args[1], func(word string) string {
			m.work += len(wanted)
			if slices.Contains(wanted, word) {
				return word
			}
			return ""
		})
	}
	return ""
}

func (m *makefile) eachWord(words string, change func(string) string) string {
	var changed []string
	for word := range strings.FieldsSeq(words) {
		word = change(word)
		m.work += len(word) + 1
		if m.work > maxWork {
			return ""
		}
		if word != "" {
			changed = append(changed, word)
		}
	}
	return strings.Join(changed, " ")
}

// shellAnswer stands in for the two commands whose answer is known without running them.
func shellAnswer(command string) string {
	switch {
	case command == "pwd":
		return "."
	case command != "uname" && command != "uname -s":
		return ""
	case runtime.GOOS == "darwin":
		return "Darwin"
	}
	return "Linux"
}

func substitute(pattern, replacement, word string) string {
	prefix, suffix, _ := strings.Cut(pattern, "%")
	stem, starts := strings.CutPrefix(word, prefix)
	stem, ends := strings.CutSuffix(stem, suffix)
	if !starts || !ends {
		return word
	}
	return strings.Replace(replacement, "%", stem, 1)
}

// closingBracket returns where the bracket that text starts with is closed, or the length of text.
func closingBracket(text string) int {
	open := 0
	for i := range len(text) {
		switch text[i] {
		case '(', '{':
			open++
		case ')', '}':
			open--
		}
		if open == 0 {
			return i
		}
	}
	return len(text)
}

// splitArguments splits at the commas that are outside brackets.
func splitArguments(text string) (arguments []string) {
	start := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '(', '{':
			i += closingBracket(text[i:])
		case ',':
			arguments, start = append(arguments, text[start:i]), i+1
		}
	}
	return append(arguments, text[start:])
}
