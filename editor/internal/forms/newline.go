package forms

import "cubber/editor/internal/ui"

// Newline is the choice of a file's last byte.
type Newline uint8

const (
	followFolder Newline = iota
	withNewline
	withoutNewline
)

func newlineOf(wanted *bool) Newline {
	switch {
	case wanted == nil:
		return followFolder
	case *wanted:
		return withNewline
	}
	return withoutNewline
}

// choice is the inverse of newlineOf.
func (n Newline) choice() *bool {
	if n == followFolder {
		return nil
	}
	return new(n == withNewline)
}

func newlineChoice(value Newline, changed func()) *ui.Choice[Newline] {
	type option = ui.Option[Newline]
	return ui.NewChoice(value, changed,
		option{Label: "Like the maps in that folder", Value: followFolder}, option{Label: "Yes", Value: withNewline}, option{Label: "No", Value: withoutNewline})
}
