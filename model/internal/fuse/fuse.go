// Package fuse lets a test cancel work at any chosen point.
package fuse

import "context"

// Context ends once it has been asked Left times. Left is then negative.
type Context struct {
	context.Context
	Left int
}

// Err counts the question.
func (c *Context) Err() error {
	if c.Left--; c.Left < 0 {
		return context.Canceled
	}
	return nil
}
