(* Checks the rows of src/stages/tuned/turns.hpp. It is apart because Interval is slow to load. *)
From Coq Require Import Reals Lra List.
Set Warnings "-ambiguous-paths".
From Interval Require Import Tactic.
From Truevec Require Import DoubleTurns DoubleAngle.

Ltac in_numbers := cbv - [Rplus Rminus Rmult Rdiv Rinv Ropp Rabs Rle Rlt IZR PI atan].

Ltac check_row :=
  split; [vm_compute; reflexivity |];
  first [ apply no_turn; in_numbers; lra
        | apply some_turn; in_numbers; [lra .. | interval with (i_prec 125)] ].

Ltac check_rows := repeat apply Forall_cons; [check_row .. | apply Forall_nil].
