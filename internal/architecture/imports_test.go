package architecture

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// mayImport gives, for each package and those below it, what it may import besides the standard
// library and the internal packages that the compiler lets it see. The longest match counts.
var mayImport = map[string][]string{
	"cubber/assets":                 {},
	"cubber/docs":                   {},
	"cubber/model":                  {"cubber/model"},
	"cubber/model/pack":             {"cubber/model", "cubber/model/generate", "cubber/model/solve"},
	"cubber/preview":                {"cubber/model", "cubber/assets", "golang.org/x/image", "golang.org/x/sys/cpu"},
	"cubber/export":                 {"cubber/model", "cubber/assets", "cubber/export/texture"},
	"cubber/export/texture":         {"golang.org/x/image", "golang.org/x/text"},
	"cubber/export/project":         {"cubber/model", "cubber/export/texture", "github.com/pelletier/go-toml/v2"},
	"cubber/export/launch":          {"github.com/mattn/go-shellwords"},
	"cubber/export/testpack":        {"cubber/model", "cubber/export", "cubber/export/launch", "cubber/export/texture"},
	"cubber/internal/screen":        {"cubber/export/launch", "github.com/jezek/xgb"},
	"cubber/internal/crash":         {"cubber/export/launch"},
	"cubber/internal/drawing":       {"cubber/model", "golang.org/x/text"},
	"cubber/internal/stamps":        {"cubber/model", "cubber/model/edit", "github.com/gofrs/flock"},
	"cubber/internal/drive":         {"cubber/export/launch"},
	"cubber/internal/tempfolder":    {"github.com/gofrs/flock"},
	"cubber/internal/testgames":     {},
	"cubber/internal/testguide":     {},
	"cubber/internal/rehearse":      {"cubber/assets", "cubber/model", "cubber/model/solve", "cubber/preview", "cubber/export", "cubber/export/launch", "cubber/export/project", "cubber/export/testpack", "cubber/export/texture", "golang.org/x/image"},
	"cubber/internal/artset":        {"cubber/assets", "cubber/model", "cubber/export", "cubber/export/project", "cubber/export/texture"},
	"cubber/internal/aim":           {"cubber/model"},
	"cubber/internal/fightart":      {"cubber/assets"},
	"cubber/internal/newfile":       {"cubber/export", "cubber/export/texture"},
	"cubber/internal/atomicfile":    {},
	"cubber/internal/blackbox":      {"cubber/model", "cubber/export", "cubber/export/project", "cubber/export/texture"},
	"cubber/internal/exporting":     {"cubber/model", "cubber/model/pack", "cubber/export", "cubber/export/project", "cubber/export/texture"},
	"cubber/internal/rayinfo":       {"cubber/model", "cubber/preview"},
	"cubber/internal/preset":        {"cubber/model", "cubber/model/generate"},
	"cubber/internal/snapshot":      {"cubber/model", "cubber/preview", "cubber/export/texture"},
	"cubber/internal/regularfile":   {},
	"cubber/internal/sound":         {"cubber/model", "cubber/model/play"},
	"cubber/internal/sound/wavfile": {"github.com/go-audio"},
	"cubber/internal/soundname":     {},
	"cubber/internal/spritename":    {"cubber/model"},
	"cubber/internal/pattern":       {"cubber/model"},
	"cubber/internal/sheet":         {"cubber/export/texture"},
	"cubber/internal/sheet/uses":    {"cubber/assets", "cubber/model", "cubber/export", "cubber/export/project", "cubber/export/texture"},
	"cubber/internal/fit":           {"cubber/model", "cubber/export", "cubber/export/project", "cubber/export/testpack", "cubber/export/texture"},
	"cubber/internal/gallery":       {"cubber/assets", "cubber/model", "cubber/export", "cubber/export/project", "golang.org/x/text"},
	"cubber/internal/learn":         {"cubber/model", "cubber/export", "cubber/export/launch", "cubber/export/project", "cubber/export/testpack", "golang.org/x/text"},
	"cubber/internal/load":          {"cubber/model", "cubber/preview", "cubber/export", "cubber/export/project", "cubber/export/texture"},
}

func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

// list returns one field of every package of the module.
func list(t *testing.T, field string) map[string][]string {
	sourceFiles(t) // Reading them tells go test that a cached result is out of date.
	cmd := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, "./...")
	cmd.Dir = filepath.Join("..", "..")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=1") // Otherwise the files that link OpenGL would be left out.
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		words := strings.Fields(line)
		packages[words[0]] = words[1:]
	}
	if packages["cubber/model"] == nil {
		t.Fatalf("go list gave %q", out)
	}
	return packages
}

func TestImportsPointOneWay(t *testing.T) {
	for name, imports := range list(t, "Imports") {
		if within(name, "cubber/editor", "cubber/cmd") {
			continue
		}
		rule := ""
		for root := range mayImport {
			if within(name, root) && len(root) > len(rule) {
				rule = root
			}
		}
		for _, path := range imports {
			allowed := !strings.Contains(path, ".") || within(path, mayImport[rule]...)
			if within(path, "cubber") { // The match is exact, or model would stand for all that lies below it.
				allowed = slices.Contains(mayImport[rule], path) || strings.Contains(path, "/internal/")
			}
			if !allowed {
				t.Errorf("%s must not import %s", name, path)
			}
		}
	}
}

const editorParts = "cubber/editor/internal/"

func TestTheWorkspaceAndWhatItUsesKnowNoToolkit(t *testing.T) {
	dependencies, ofTests, ofOuterTests := list(t, "Deps"), list(t, "TestImports"), list(t, "XTestImports")
	const workspace = editorParts + "workspace"
	if !slices.Contains(dependencies[workspace], editorParts+"projects") {
		t.Fatal("the workspace does not use the projects")
	}
	for _, name := range append(dependencies[workspace], workspace) {
		for _, path := range slices.Concat([]string{name}, ofTests[name], ofOuterTests[name]) {
			if slices.ContainsFunc(append(dependencies[path], path), func(used string) bool { return within(used, "fyne.io") }) {
				t.Errorf("%s or its tests need Fyne, through %s", name, path)
			}
		}
	}
}

func TestOnlyTheEditorImportsAFeature(t *testing.T) {
	features := 0
	for name, imports := range list(t, "Imports") {
		for _, path := range imports {
			switch {
			case !strings.HasPrefix(path, editorParts+"feature/"):
			case name == "cubber/editor":
				features++
			default:
				t.Errorf("%s imports the feature %s; editor/features.go should hand it what it needs", name, path)
			}
		}
	}
	if features == 0 {
		t.Error("the editor has no features")
	}
}

func TestOnlyTheEditorSeesTheToolkit(t *testing.T) {
	for name, dependencies := range list(t, "Deps") {
		for _, path := range dependencies {
			switch {
			case within(name, "cubber/cmd/cubber"):
			case within(path, "fyne.io/fyne/v2/app", "github.com/go-gl", "github.com/sqweek/dialog"):
				t.Errorf("%s links %s, which needs a display", name, path)
			case within(path, "github.com/ebitengine"):
				t.Errorf("%s links %s, which opens the sound device", name, path)
			case within(path, "fyne.io", "cubber/editor") && !within(name, "cubber/editor"):
				t.Errorf("%s depends on %s", name, path)
			}
		}
	}
}

func TestTheCommandLineBuildsWithoutCgo(t *testing.T) {
	cmd := exec.Command("go", "build", "-o", os.DevNull, "cubber/cmd/cubber-cli")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
