package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// PictureOption is one value of a PictureChoice.
type PictureOption[T comparable] struct {
	Label   string
	Value   T
	Picture fyne.CanvasObject
}

// PictureChoice is a Choice with a picture over each button, which can be clicked too.
type PictureChoice[T comparable] struct {
	Object *fyne.Container

	choice *Choice[T]
	frames []*Fill
}

// NewPictureChoice returns a choice that calls changed when the user makes it.
func NewPictureChoice[T comparable](value T, changed func(), options ...PictureOption[T]) *PictureChoice[T] {
	c := &PictureChoice[T]{Object: container.NewGridWithColumns(len(options))}
	var labels []Option[T]
	for _, option := range options {
		labels = append(labels, Option[T]{Label: option.Label, Value: option.Value})
	}
	c.choice = NewChoice(value, func() {
		c.Set(c.Value())
		changed()
	}, labels...)
	for i, option := range options {
		button, frame := c.button(i), NewCard(Backdrop, Rule)
		c.frames = append(c.frames, frame)
		c.Object.Add(Column(3, container.NewStack(frame, Pad(4, 4, option.Picture), NewTapArea(button.OnTap)), button))
	}
	c.Set(value)
	return c
}

func (c *PictureChoice[T]) button(i int) *Button { return c.choice.Object.Objects[i].(*Button) }

// Value returns the selected value.
func (c *PictureChoice[T]) Value() T { return c.choice.Value() }

// Chosen returns the selected value's button, where the arrow keys choose another.
func (c *PictureChoice[T]) Chosen() *Button {
	return c.button(slices.IndexFunc(c.choice.options, func(o Option[T]) bool { return o.Value == c.Value() }))
}

// Set selects a value.
func (c *PictureChoice[T]) Set(value T) {
	c.choice.Set(value)
	for i, frame := range c.frames {
		edge := Rule
		if c.button(i).props.Selected {
			edge = Accent
		}
		frame.SetEdge(edge)
	}
}
