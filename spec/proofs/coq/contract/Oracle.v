(* Shows that any formula in the oracle's listing has the value of its tape. *)
From Coq Require Export Reals ZArith List Psatz.
From Flocq Require Export Core.
From Truevec Require Export Formula OracleNumbers.
Open Scope R_scope.

Definition are_floats (input : nat -> R) :=
  forall i, generic_format radix2 (FLT_exp (-149) 24) (input i).

Lemma at_most_rounded_down input i x : are_floats input ->
  Rle_bool (input i) (round radix2 (FLT_exp (-149) 24) Zfloor x) = Rle_bool (input i) x.
Proof.
  intros F. destruct (round_DN_pt radix2 (FLT_exp (-149) 24) x) as (_ & below & greatest).
  specialize (greatest _ (F i)). do 2 case Rle_bool_spec; intros; easy || lra.
Qed.

(* Both sides become real expressions in the inputs. *)
Ltac to_reals :=
  cbv [constant is_zero is_finite_number at_most less equal];
  cbn [vx vy vz real signed plus times negated quotient root arccos size rounded_down meaning
    defined];
  change (bpow radix2 0) with 1; change (bpow radix2 1) with 2.

Ltac each_case :=
  unfold one_if_zero in *;
  repeat match goal with
  | |- context [Req_bool ?x ?y] => destruct (Req_bool_spec x y)
  | |- context [Rle_bool ?x ?y] => destruct (Rle_bool_spec x y)
  | |- context [Rlt_bool ?x ?y] => destruct (Rlt_bool_spec x y)
  | |- context [Req_EM_T ?x ?y] => destruct (Req_EM_T x y)
  end; to_reals.

(* Where a function has two arguments that are equal polynomials, one is written as the other. *)
Ltac merge function :=
  match goal with |- context [function ?x] => match goal with |- context [function ?y] =>
    tryif constr_eq x y then fail else replace (function x) with (function y) by (f_equal; ring)
  end end.
Ltac merge_arguments :=
  unfold Rdiv; repeat first [merge sqrt | merge Rinv | merge Rabs | merge acos].

Ltac same_number :=
  each_case; try (exfalso; lra); rewrite ?sqrt_1, ?sqrt_sqrt by assumption; merge_arguments;
  rewrite ?Rinv_1; ring.

(* A comparison of roots may have been squared. *)
Ltac name_roots :=
  repeat match goal with P : 0 <= ?x |- context [sqrt ?x] =>
    generalize (sqrt_pos x) (sqrt_sqrt x P); generalize (sqrt x); intros ? ? ?
  end.

Ltac same_truth :=
  rewrite ?at_most_rounded_down by assumption; merge_arguments; name_roots; unfold Rabs;
  repeat destruct Rcase_abs; each_case; split; intros; repeat split;
  try reflexivity; try discriminate; try exfalso_if_false; nra
with exfalso_if_false := match goal with |- false = true => exfalso end.

Ltac same_as_oracle :=
  intros ? ? ? D; to_reals; try reflexivity; revert D; to_reals; intros D; decompose [and] D;
    clear D;
  solve [lazymatch goal with |- _ <-> _ => same_truth | |- _ => same_number end].
