package project

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"cubber/export/internal/atomicfile"
	"cubber/model"
)

// SetScene stores values of the default scene in a cubber.toml. It patches the
// text in place, so that comments and all other keys stay as they are.
func SetScene(file string, values model.Scene) error {
	old, err := read(file)
	if err != nil {
		return err
	}
	text := bytes.TrimPrefix(old, []byte(bom))
	mark := old[:len(old)-len(text)]
	if text, err = patchScene(text, values); err != nil {
		return fmt.Errorf("%s:%w", file, err)
	}
	return atomicfile.Write(file, slices.Concat(mark, text))
}

// patchScene's errors start with a line number, as those of parse do.
func patchScene(text []byte, values model.Scene) ([]byte, error) {
	if _, err := parse(text); err != nil {
		return nil, err
	}
	for _, id := range model.Elements() {
		value, set := values[id]
		if !set || sceneKey(id) == "" {
			continue
		}
		text = setString(text, "scene", sceneKey(id), value)
		settings, err := parse(text)
		if err != nil {
			return nil, fmt.Errorf("%w; the scene can be changed only to sound values, in a [scene] table", err)
		}
		if settings.Scene[id] != value {
			return nil, fmt.Errorf("%d: the %s cannot be stored as %q", lineOfKey(text, "scene."+sceneKey(id)), id.Meaning(), value)
		}
	}
	return text, nil
}

// place is where a table header or a key stands in the text.
type place struct {
	key        string // dotted
	start, end int    // of the value if it is a string, else of the key
}

func places(text []byte) []place {
	var found []place
	var parser unstable.Parser
	parser.Reset(text)
	var table []string
	for parser.NextExpression() {
		node := parser.Expression()
		var key []string
		var span unstable.Range
		for part := node.Key(); part.Next(); {
			key, span = append(key, string(part.Node().Data)), part.Node().Raw
		}
		if node.Kind != unstable.KeyValue {
			table = key
		} else if key = slices.Concat(table, key); node.Value().Kind == unstable.String {
			span = node.Value().Raw
		}
		found = append(found, place{strings.Join(key, "."), int(span.Offset), int(span.Offset + span.Length)})
	}
	return found
}

// find also takes a key in other capitals, as the decoder does.
func find(text []byte, key string) (place, bool) {
	all := places(text)
	i := slices.IndexFunc(all, func(p place) bool { return p.key == key })
	if i < 0 {
		i = slices.IndexFunc(all, func(p place) bool { return strings.EqualFold(p.key, key) })
	}
	if i < 0 {
		return place{}, false
	}
	return all[i], true
}

// lineOfKey gives the line of the enclosing table for a key that is absent or inline.
func lineOfKey(text []byte, key string) int {
	at, ok := find(text, key)
	if dot := strings.LastIndexByte(key, '.'); !ok && dot >= 0 {
		return lineOfKey(text, key[:dot])
	}
	return bytes.Count(text[:at.start], []byte("\n")) + 1
}

func setString(text []byte, table, key, value string) []byte {
	quoted := quote(value)
	if at, ok := find(text, table+"."+key); ok {
		return slices.Concat(text[:at.start], quoted, text[at.end:])
	}
	newline := "\n"
	if bytes.Contains(text, []byte("\r\n")) {
		newline = "\r\n"
	}
	if len(text) > 0 && !bytes.HasSuffix(text, []byte("\n")) {
		text = slices.Concat(text, []byte(newline))
	}
	line := key + " = " + string(quoted) + newline
	at, ok := find(text, table)
	if !ok {
		return slices.Concat(text, []byte(newline+"["+table+"]"+newline+line))
	}
	next := at.end + bytes.IndexByte(text[at.end:], '\n') + 1
	return slices.Concat(text[:next], []byte(line), text[next:])
}

// quote uses JSON, whose escapes are all TOML's too.
func quote(value string) []byte {
	var quoted bytes.Buffer
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // a string cannot fail
	return bytes.TrimSpace(quoted.Bytes())
}
