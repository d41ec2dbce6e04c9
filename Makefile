# docs/building.md describes the targets.

GO       := .make/go
FUZZTIME ?= 1m
SCRIPTS  := $(wildcard .make/*.go)

# zsh leaves the tilde of NAME=~/path as it is.
untilde = $(if $(filter ~/%,$(firstword $1)),$(subst ~/,$(value HOME)/,$1),$1)

# Paths travel through the environment, so neither make nor the shell reads them as code.
override FILE   := $(call untilde,$(value FILE))
override PREFIX := $(call untilde,$(value PREFIX))
export FILE PREFIX

.PHONY: build run install uninstall dist test race lint api bench fuzz screenshot clean editor build-tools test-tools dist-tools

build: editor
	CGO_ENABLED=0 $(GO) build -o bin/cubber-cli ./cmd/cubber-cli

editor: build-tools
	@test -e bin/cubber || echo 'The first build takes a few minutes.'
	$(GO) build -o bin/cubber ./cmd/cubber

run: editor
	@exec bin/cubber $${FILE:+-- "$$FILE"}

install: build
	rm -rf bin/tree
	.make/tree bin bin/tree
	@bin/tree/install.sh $${PREFIX:+"$$PREFIX"}

uninstall:
	@"$${PREFIX:-$$HOME/.local}/share/cubber/uninstall.sh"

dist: dist-tools
	.make/dist

# With an X server at hand, a window test that cannot run is a failure, not a skip.
test: test-tools
	CUBBER_WINDOW_TESTS=$(if $(filter Linux,$(shell uname)),required) $(GO) test -timeout 30m ./...

# cmd/cubber is left out: it only wires, and OpenGL takes minutes to compile again.
race: test-tools
	$(GO) test -race -timeout 45m $$($(GO) list ./... | grep -vx cubber/cmd/cubber)

lint: build-tools
	@unformatted=$$("$$($(GO) env GOROOT)/bin/gofmt" -l .) && test -z "$$unformatted" || \
		{ echo "gofmt is not content: $$unformatted"; exit 1; }
	$(GO) vet ./...
	$(GO) tool staticcheck ./...
	for script in $(SCRIPTS); do $(GO) vet $$script && $(GO) tool staticcheck $$script || exit; done

api: build-tools
	.make/api

bench: build-tools
	$(GO) test -run '^$$' -bench . -benchmem -p 1 -timeout 30m ./...

fuzz: build-tools
	.make/fuzz $(FUZZTIME)

screenshot: test-tools
	@mkdir -p docs/images
	$(GO) test ./cmd/cubber -count 1 -timeout 30m -run '^TestPictures$$' -pictures ../../docs/images

clean:
	rm -rf bin dist

build-tools:
	@.make/setup build

test-tools:
	@.make/setup test

dist-tools:
	@.make/setup dist
