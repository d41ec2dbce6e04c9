package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Select is a drop-down Choice, for where a row of buttons has no room.
type Select[T comparable] struct {
	widget.Select
	options []Option[T]
}

// NewSelect returns a drop-down.
func NewSelect[T comparable](value T, options ...Option[T]) *Select[T] {
	s := &Select[T]{options: options}
	for _, option := range options {
		s.Options = append(s.Options, option.Label)
	}
	s.Selected = s.Options[max(0, slices.IndexFunc(options, func(o Option[T]) bool { return o.Value == value }))]
	s.PlaceHolder = " "
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget. It adds the edge that text fields have.
func (s *Select[T]) CreateRenderer() fyne.WidgetRenderer {
	return &edged{s.Select.CreateRenderer(), NewCard("", theme.ColorNameInputBorder)}
}

type edged struct {
	fyne.WidgetRenderer
	edge *Fill
}

func (e *edged) Objects() []fyne.CanvasObject {
	return append(slices.Clone(e.WidgetRenderer.Objects()), e.edge)
}

func (e *edged) Layout(size fyne.Size) {
	e.WidgetRenderer.Layout(size)
	e.edge.Resize(size)
}

// Value returns the selected value.
func (s *Select[T]) Value() T { return s.options[s.SelectedIndex()].Value }

// TypedKey implements fyne.Focusable.
func (s *Select[T]) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape || IsEnter(event) {
		HandOn(s, event)
	} else {
		s.Select.TypedKey(event)
	}
}
