package workspace

import (
	"cubber/editor/internal/document"
)

// Notice is something that has happened to a document, and that its state alone does not show.
type Notice uint8

// The notices.
const (
	Added Notice = iota
	Activated
	Wanted // The user is to see the document, which may have been the active one already.
	Saved
	Closed
	FolderOpened // The user has opened the document's game folder.
	DiskChecked  // Any file may have changed. The document is the active one.
)

// On calls a function for each notice of one kind.
func (w *Workspace) On(notice Notice, listener func(*document.Document)) {
	w.listeners[notice] = append(w.listeners[notice], listener)
}

func (w *Workspace) notify(notice Notice, doc *document.Document) {
	for _, listener := range w.listeners[notice] {
		listener(doc)
	}
}

// PerDocument is state that its owner keeps for each open document, until that closes.
type PerDocument[T any] struct {
	workspace *Workspace
	values    map[*document.Document]*T
}

// Track starts each document with the zero value of T.
func Track[T any](w *Workspace) PerDocument[T] {
	p := PerDocument[T]{w, map[*document.Document]*T{}}
	w.On(Added, func(doc *document.Document) { p.values[doc] = new(T) })
	w.On(Closed, func(doc *document.Document) { delete(p.values, doc) })
	return p
}

// Of returns a document's state. For a closed one, it returns a state that nothing keeps.
func (p PerDocument[T]) Of(doc *document.Document) *T {
	if value := p.values[doc]; value != nil {
		return value
	}
	return new(T)
}

// Active returns the state of the document in front.
func (p PerDocument[T]) Active() *T { return p.Of(p.workspace.active) }
