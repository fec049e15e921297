# `make` and `make test` need only Go. `make pictures` needs rsvg-convert too.

GO ?= go
PNP := ./pnp$(shell $(GO) env GOEXE)

.PHONY: all pnp games test pins bench fuzz lint lint-js dist pictures clean

all: games

# Phony, because Go knows better than make what is out of date.
pnp:
	CGO_ENABLED=0 $(GO) build -trimpath -o $(PNP) ./cmd/pnp

games: pnp
	$(PNP) build content --out out

test:
	$(GO) test -timeout 30m ./...

# Look at out/looks, which a failed `make test` leaves, before you run this.
pins:
	$(GO) test ./cmd/pnp -run Pinned -update

bench: pnp
	$(GO) run ./internal/dev/bench/run -pnp $(PNP)
	$(GO) test ./cmd/pnp -run '^$$' -bench Preview -benchtime 20x
	$(GO) test ./internal/app/preview -run '^$$' -bench Preview -benchtime 3x
	$(GO) test ./cmd/pnp -run '^$$' -bench FourThousandFights -benchtime 1x
	$(GO) test ./internal/compile -run '^$$' -bench DeckWideRule -benchtime 5x

# Go fuzzes one target at a time. An input that fails is saved in testdata/fuzz, where `make test` finds it.
# Inputs are not minimised, since that would take nearly all of a slow target's time.
FUZZTIME ?= 10s
fuzz:
	@grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z]*' . | while IFS=: read -r file target; do \
		$(GO) test "$$(dirname "$$file")" -run '^$$' -fuzz "^$${target#func }\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1x || exit 1; \
	done

lint:
	@files=$$("$$($(GO) env GOROOT)/bin/gofmt" -l .) || exit 1; \
	if [ -n "$$files" ]; then echo "gofmt would change:"; echo "$$files"; exit 1; fi
	$(GO) tool -modfile=.ci/lint.mod golangci-lint run ./...
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory lint-js; else echo "skipping tsc and ESLint: node is not installed"; fi

lint-js: .ci/node_modules
	.ci/node_modules/.bin/tsc -p .ci
	.ci/node_modules/.bin/tsc -p .ci/tsconfig.preview.json
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.mjs --max-warnings 0 internal/target/web internal/app/preview/page

# The tests find axe-core here too.
.ci/node_modules: .ci/package-lock.json
	npm ci --prefix .ci --ignore-scripts --no-audit --no-fund
	touch $@

# Name the release with VERSION=v1.2.3, and narrow it with PLATFORMS=linux/amd64.
dist:
	GO=$(GO) scripts/dist.sh

pictures: games
	docs/pictures/compose.sh out/watershed docs/pictures/watershed.png
	$(PNP) build docs/gallery --target svg --out out
	$(PNP) build docs/gallery/lantern-wood --target svg --out out
	docs/pictures/gallery.sh out/gallery docs/pictures

clean:
	rm -rf $(PNP) dist
	[ ! -d out ] || find out -mindepth 1 -maxdepth 1 ! -name .gitkeep -exec rm -rf {} +
