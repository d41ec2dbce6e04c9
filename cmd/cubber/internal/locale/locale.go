// Package locale, once imported, keeps Fyne from logging an error under C.UTF-8, which names no language.
//
// Fyne reads the locale in an init function, so main is too late. Go initialises
// packages in the order of their import paths, and this one sorts before Fyne's.
package locale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if strings.HasPrefix(name, "C.") && os.Getenv("LANGUAGE") == "" {
		_ = os.Setenv("LANGUAGE", "en") // at worst, the error is logged
	}
}
