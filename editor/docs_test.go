package editor

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"cubber/editor/internal/feature/help"
)

var update = flag.Bool("update", false, "rewrite docs/guide/keys.md from the table of commands")

func TestTheManualHasEveryKey(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("the manual is written with Ctrl")
	}
	const page = "../docs/guide/keys.md"
	u := newUser(t)
	intro, tables, _ := strings.Cut(u.read(page), "\n## ")
	var want strings.Builder
	for _, section := range append(help.EditorKeys(u.Commands), help.PlayKeys(&u.Commands.Keymap)...) {
		fmt.Fprintf(&want, "\n## %s\n\n| Input | Action |\n|---|---|\n", section.Name)
		for _, binding := range section.Bindings {
			fmt.Fprintf(&want, "| `%s` | %s |\n", strings.ReplaceAll(binding.Input, help.Or, "`"+help.Or+"`"), binding.Action)
		}
	}
	if *update {
		if err := os.WriteFile(page, []byte(intro+want.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if "\n## "+tables != want.String() {
		t.Error("docs/guide/keys.md is out of date; run go test ./editor -run Manual -update")
	}
}
