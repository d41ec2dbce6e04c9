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
	if _, err := parse(text); err != nil {
		return fmt.Errorf("%s:%w", file, err)
	}
	for _, id := range model.Elements() {
		if value, set := values[id]; set && sceneKey(id) != "" {
			text = setString(text, "scene", sceneKey(id), value)
		}
	}
	if _, err := parse(text); err != nil {
		return fmt.Errorf("cannot change the scene in %s; write it as a [scene] table (line %w)", file, err)
	}
	return atomicfile.Write(file, slices.Concat(mark, text))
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

func find(text []byte, key string) (place, bool) {
	all := places(text)
	if i := slices.IndexFunc(all, func(p place) bool { return p.key == key }); i >= 0 {
		return all[i], true
	}
	return place{}, false
}

func lineOfKey(text []byte, key string) int {
	at, _ := find(text, key)
	return bytes.Count(text[:at.start], []byte("\n")) + 1
}

func setString(text []byte, table, key, value string) []byte {
	quoted, _ := json.Marshal(value) // JSON's escapes are all TOML's too, and a string cannot fail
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
