(* src/stages/native.inl. A formula that is one IEEE 754 operation is rounded correctly by that
   operation. On floats it may also be taken in doubles, and rounded again. *)
From Coq Require Import Reals ZArith Bool List Lra Lia.
From Flocq Require Import Core Double_rounding.
From Truevec Require Import Formula Near Expression Range Contract Form Values Machine Claims.
From Truevec Require Import Alike RunRange Flushing Matching.
Open Scope R_scope.

Inductive is_instruction : bool -> formula -> expr -> Prop :=
| Adds fused i j : is_instruction fused (Sum (Argument i) (Argument j)) (Add (Input i) (Input j))
| Subtracts fused i j :
    is_instruction fused (Difference (Argument i) (Argument j)) (Sub (Input i) (Input j))
| Negates fused i : is_instruction fused (Negative (Argument i)) (Neg (Input i))
| Multiplies fused i j :
    is_instruction fused (Product (Argument i) (Argument j)) (Mul (Input i) (Input j))
| Divides fused i j :
    is_instruction fused (Quotient (Argument i) (Argument j)) (Div (Input i) (Input j))
| Fuses i j k : is_instruction true (Sum (Argument i) (Product (Argument j) (Argument k)))
                                    (Add (Input i) (Times false (Input j) (Input k))).

Definition matches (fused : bool) (f : formula) (e : expr) : bool :=
  match f with
  | Sum (Argument i) (Argument j) => same (Add (Input i) (Input j)) e
  | Difference (Argument i) (Argument j) => same (Sub (Input i) (Input j)) e
  | Negative (Argument i) => same (Neg (Input i)) e
  | Product (Argument i) (Argument j) => same (Mul (Input i) (Input j)) e
  | Quotient (Argument i) (Argument j) => same (Div (Input i) (Input j)) e
  | Sum (Argument i) (Product (Argument j) (Argument k)) =>
      if fused then same (Add (Input i) (Times false (Input j) (Input k))) e else false
  | _ => false
  end.

Lemma matches_sound fused f e : matches fused f e = true -> is_instruction fused f e.
Proof.
  unfold matches.
  repeat match goal with |- context [match ?part with _ => _ end] =>
    destruct part; try discriminate end; intros <-%same_sound; constructor.
Qed.

Definition instructions_accepted (fused : bool) (F : form) (steps : list expr) : bool :=
  match gives F with Numbers => all_match (matches fused) (outputs F) steps | _ => false end.

Lemma neg_is_in F a : is_in F a -> is_in F (v_neg a).
Proof.
  destruct a as [| | x s]; try easy. intros (C%neg_consistent & G & B).
  split. exact C. rewrite Rabs_Ropp. auto using generic_format_opp.
Qed.

Theorem instructions_are_exact F steps : instructions_accepted true F steps = true ->
  is_exact_path F (fun input => map (run_in (format_of F) input) steps).
Proof.
  unfold instructions_accepted, is_exact_path. destruct (gives F); try easy.
  intros A%all_match_sound input inputs.
  induction A as [| f e ? ? A%matches_sound]; cbn [map]; f_equal; try easy.
  destruct A; try reflexivity. symmetry. apply round_in_format, neg_is_in, inputs.
Qed.

(* A double has more than twice the digits of a float. *)
Definition may_round_twice : value -> Prop :=
  if_finite (fun x => nearest_in Binary32 (rnd x) = nearest_in Binary32 x).

Lemma rounding_twice a : alike (round_to Binary64 a) a -> may_round_twice a ->
  round_to Binary32 (round_to Binary64 a) = round_to Binary32 a.
Proof.
  destruct a as [| | x s]; try easy. cbn [round_to].
  case (Rlt_bool (Rabs (nearest_in Binary64 x))); [| easy].
  intros _ E. change (nearest_in Binary64 x) with (rnd x). cbn in E |- *. now rewrite E.
Qed.

Lemma float_parts x s : is_in Binary32 (Finite x s) -> FLT_format radix2 (-149) 24 x.
Proof. intros (_ & G & _). now apply FLT_format_generic. Qed.

Lemma sum_may_round_twice a b : is_in Binary32 a -> is_in Binary32 b -> may_round_twice (v_add a b).
Proof.
  destruct a as [| [] | x s], b as [| [] | y t]; try easy. intros X%float_parts Y%float_parts.
  now apply round_round_plus_FLT.
Qed.

Lemma product_may_round_twice a b :
  is_in Binary32 a -> is_in Binary32 b -> may_round_twice (v_mul a b).
Proof.
  destruct a as [| | x s], b as [| | y t]; try easy; cbn [v_mul]; try now case Req_bool.
  intros X%float_parts Y%float_parts. apply round_round_mult_FLT; easy || apply valid_rnd_N.
Qed.

Lemma quotient_may_round_twice a b :
  is_in Binary32 a -> is_in Binary32 b -> may_round_twice (v_div a b).
Proof.
  destruct a as [| | x s], b as [| | y t]; try easy; cbn [v_div].
  { intros _ _. cbn. now rewrite rnd_0. }
  case Req_bool_spec; [now case Req_bool |]. intros N X%float_parts Y%float_parts.
  apply round_round_div_FLT; try easy. now exists 1%Z.
Qed.

(* `first_ends` of src/calls/guarded_call.inl. *)
Definition as_ends (steps : list expr) : list (expr * expr) := map (fun e => (e, e)) steps.

Definition accepted_in_doubles (F : form) (steps : list expr) : bool :=
  is_float F && instructions_accepted false F steps && forallb (@in_range (float_limit F)) steps.

Theorem instructions_in_doubles_are_sound F steps :
  accepted_in_doubles F steps = true -> is_sound F (traced (as_ends steps)).
Proof.
  unfold accepted_in_doubles, instructions_accepted.
  intros [[float%is_float_sound A]%andb_prop C]%andb_prop input floats moderate.
  pose proof (form_has_float_inputs _ _ float floats moderate) as inputs.
  unfold for_each_output, settles, are_inputs in *. rewrite float in *.
  destruct (gives F); try easy. apply all_match_sound in A.
  induction A as [| f e ? ? A%matches_sound]; constructor; apply andb_prop in C as [C rest]; auto.
  intros _ _. symmetry. apply (rounding_keeps_kind _ inputs) in C.
  inversion A; subst; [| | reflexivity | |]; apply (rounding_twice _ C); cbn [exact_step run_in];
    unfold v_sub;
    auto using sum_may_round_twice, product_may_round_twice, quotient_may_round_twice, neg_is_in.
Qed.

Theorem instructions_in_doubles_ignore_flushing F steps :
  accepted_in_doubles F steps = true -> ignores_flushing F (as_ends steps).
Proof.
  intros [[float%is_float_sound _]%andb_prop C]%andb_prop. rewrite forallb_forall in C.
  apply (in_range_ignores_flushing _ _ float), Forall_map, Forall_forall. cbn [fst snd]. auto.
Qed.
