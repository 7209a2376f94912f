# Remakes a proof that is too large to keep here, verifies it and prints its checksum:
#
#     make -C proofs compact-c3
#
# A name is a board and the moves played on it. Each job (-j) takes one core and 8 GB. Finished parts
# are kept, so the same command resumes.

yavali = ../target/release/yavali
made = ../target/proofs

# parts(POSITION, MOVES): the proofs of the positions after each move, the hardest first.
parts = $(foreach move,$2,$(made)/$1-$(move).proof)
position = yavalath:$(subst -, ,$*)

.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: usage binary
usage:
	@sed -n '/^#/!q; s/^# \{0,1\}//p' Makefile

$(wildcard *.proof): ;
compact-%: $(made)/compact-%.proof ; $(check)
standard-%: $(made)/standard-%.proof ; $(check)
check = $(yavali) verify $< && shasum -a 256 $<

# A resumed search would write other bytes, so each starts with no checkpoint.
solve = rm -f $@.checkpoint && \
	$(yavali) solve $(position) --threads 1 --hash 8000 --checkpoint $@.checkpoint --proof $@ && \
	rm -f $@.checkpoint
join = $(yavali) join $(position) --proof $@ --parts $^

$(made)/%.proof: | binary
	$(if $^,$(join),$(solve))

binary:
	cargo build --release
	mkdir -p $(made)

# These positions are joined from parts, and all others are solved whole. Most replies to d4 only
# change the order of a smaller proof's first moves.
outer = compact-a1.proof compact-b3.proof $(made)/compact-a2.proof

$(made)/compact-c3.proof: $(call parts,compact-c3-d4,d6 f4 c4 b4 d5 e4 b2) $(outer)
$(made)/compact-b2.proof: $(call parts,compact-b2-d4,d6 b4 f4) \
	$(call parts,compact-c3-d4,d6 f4 b4 b2) $(outer)
$(made)/compact-c3-d4-d6.proof: $(call parts,compact-c3-d4-d6-a3,b2 c4 e6 e3 g3 b5 f2 f1 f5 b1 f4 \
	b4 d3 a4 d1 d5 g1 g4 e1 c1 d2 a2 g2 a1 c6 d7 f3 b3 e5 c2 e2 c5 e4)
