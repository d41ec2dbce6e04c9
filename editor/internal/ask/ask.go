// Package ask describes questions to the user, so that code without a toolkit can ask them.
package ask

import (
	"fmt"
	"path/filepath"

	"cubber/editor/internal/words"
)

// User is whoever sits in front of the window.
type User interface {
	// Say shows a message for a while.
	Say(message string)
	// Ask shows a question until it is answered.
	Ask(Question)
	// Asking reports whether any dialog is open.
	Asking() bool
	// Choose shows a file dialog. It does not call chosen if the user cancels.
	Choose(file File, chosen func(path string))
}

// Question is a message with a button for each answer.
type Question struct {
	Title, Text string
	Answers     []Answer
}

// Answer is one button of a question.
type Answer struct {
	Label         string
	Then          func() // It may be nil.
	Enter, Escape bool   // These keys give this answer too.
}

// Cancel returns the answer that does nothing.
func Cancel() Answer { return Answer{Label: "Cancel", Escape: true} }

// Message returns a question that only has to be read.
func Message(title, text string) Question {
	return Question{title, text, []Answer{{Label: "OK", Enter: true}}}
}

// Failure returns a message that explains an error.
func Failure(title string, err error) Question { return Message(title, words.Sentence(err.Error())) }

// Replace asks whether files that exist may be replaced.
func Replace(paths []string, replace func()) Question {
	var shown []string
	for _, path := range paths {
		shown = append(shown, words.Path(path))
	}
	q := Question{
		Title:   fmt.Sprintf("Replace %d files?", len(paths)),
		Text:    "These files already exist:\n" + words.List(shown),
		Answers: []Answer{Cancel(), {Label: "Replace", Then: replace, Enter: true}},
	}
	if len(paths) == 1 {
		q.Title = fmt.Sprintf("Replace %s?", filepath.Base(paths[0]))
		q.Text = fmt.Sprintf("A file with this name already exists in %s.", words.Path(filepath.Dir(paths[0])))
	}
	return q
}
