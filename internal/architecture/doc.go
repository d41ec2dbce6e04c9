// Package architecture has only tests. They hold the source to the rules of docs/architecture.md.
package architecture
