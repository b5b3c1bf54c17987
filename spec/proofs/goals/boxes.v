(* Shapes::box of src/frames/geometry.inl keeps a box ordered and its points inside it. *)
From Coq Require Import Reals List.
From Truevec Require Import Boxes.
From Flocq Require Import Raux.

Ltac each_axis_is_kept f :=
  intros k a b p Positive (Ax & Ay & Az) (Bx & By & Bz);
  destruct (axis_either_way f k _ _ _ Positive Ax Bx) as (X & ? & ?);
  destruct (axis_either_way f k _ _ _ Positive Ay By) as (Y & ? & ?);
  destruct (axis_either_way f k _ _ _ Positive Az Bz) as (Z & ? & ?);
  lazymatch goal with |- context [convert_box (?conversion f)] => unfold conversion end;
  cbn [convert_position convert_box convert_box_outward]; rewrite X, Y, Z;
  eapply axes_are_kept; eassumption.

Theorem all_mappings_keep_boxes f :
  length (conversions f) = 48%nat /\ Forall keeps_boxes (conversions f).
Proof.
  split; [reflexivity |]. cbv beta zeta delta [conversions].
  repeat (apply Forall_cons; [each_axis_is_kept f |]).
  apply Forall_nil || fail "a mapping does not keep its boxes".
Qed.

Example floats_are_a_format : Forall keeps_boxes (conversions binary32).
Proof. apply all_mappings_keep_boxes. Qed.
