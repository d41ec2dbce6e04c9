//go:build !linux

package main

import (
	"errors"
	"runtime"

	"github.com/sqweek/dialog"

	"cubber/cmd/cubber/internal/filedialog"
	"cubber/editor/native"
)

func showChooser(request native.Request) (path string, err error) {
	folder := filedialog.StartFolder(runtime.GOOS, request.Folder)
	file := dialog.File().Title(request.Title).SetStartDir(folder)
	for _, filter := range filedialog.Filters(runtime.GOOS, request) {
		file.Filter(filter.Name, filter.Extensions...)
	}
	switch request.Purpose {
	case native.PickFolder:
		path, err = dialog.Directory().Title(request.Title).SetStartDir(folder).Browse()
	case native.SaveFile:
		path, err = file.SetStartFile(request.Name).Save()
	default:
		path, err = file.Load()
	}
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
