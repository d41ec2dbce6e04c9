// Package launch starts a user's game, never through a shell, and tells how it ended.
package launch

import (
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"
)

const mapPlaceholder = "{map}"

// Split takes a command apart at its spaces. It honours quotes, and expands nothing.
func Split(command string) ([]string, error) {
	if filepath.Separator == '\\' {
		command = strings.ReplaceAll(command, `\`, "/") // On Windows it is part of a path, not an escape.
	}
	var parser shellwords.Parser
	words, err := parser.Parse(command)
	switch {
	case err != nil:
		return nil, errors.New("the command has a quote that is not closed, or a bracket outside quotes")
	case parser.Position >= 0:
		return nil, errors.New("the command is not run by a shell, so it cannot have ; | & < or >: put them in a script, and use that script as the command")
	case len(words) == 0 || words[0] == "":
		return nil, errEmpty
	}
	return words, nil
}

var errEmpty = errors.New("the command is empty: give one such as ./so_long {map}")

// Argv puts the map's path in place of every {map}, or at the end if there is none.
func Argv(words []string, mapPath string) []string {
	if !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, mapPlaceholder) }) {
		return append(slices.Clone(words), mapPath)
	}
	argv := make([]string, len(words))
	for i, word := range words {
		argv[i] = strings.ReplaceAll(word, mapPlaceholder, mapPath)
	}
	return argv
}

var plainWord = regexp.MustCompile(`^[\pL\pN_@%+=:,./-]+$`)

// Quote spells a command so that it can be pasted into a POSIX shell.
func Quote(argv []string) string {
	words := slices.Clone(argv)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

// MapArgument names a file for a game that runs in dir: relative where it lies inside, else
// absolute. It never starts with "./", since some games take the first dot for the extension.
func MapArgument(dir, file string) string {
	file = absolute(file)
	if relative, err := filepath.Rel(absolute(dir), file); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return file
}

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}
