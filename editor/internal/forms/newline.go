package forms

import "cubber/editor/internal/kit"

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

func newlineChoice(value Newline, changed func()) *kit.Choice[Newline] {
	type option = kit.Option[Newline]
	return kit.NewChoice(value, changed,
		option{Label: "Like the maps in that folder", Value: followFolder}, option{Label: "Yes", Value: withNewline}, option{Label: "No", Value: withoutNewline})
}
